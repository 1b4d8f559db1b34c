import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import puppeteer from "puppeteer-core";

const TIMEOUT_MS = 60_000;

/** Puppeteer turns off updates, telemetry and safe browsing. These are the rest of what Firefox does unasked. */
const QUIET_FIREFOX = {
  "app.normandy.enabled": false,
  "browser.region.update.enabled": false,
  "browser.region.network.url": "",
  "browser.topsites.contile.enabled": false,
  "dom.push.connection.enabled": false,
  "extensions.blocklist.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "media.peerconnection.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.trr.mode": 5,
  "toolkit.telemetry.enabled": false,
  // Fewer processes start sooner.
  "dom.ipc.processPrelaunch.enabled": false,
};

/** Firefox over WebDriver BiDi, which listens on loopback alone. */
export async function launchFirefox() {
  // Firefox has no one switch for its own requests, so any that are left go to a proxy that hangs up. Loopback is exempt.
  const proxy = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(proxy.unref(), "listening");
  const { port } = proxy.address();
  const extraPrefsFirefox = {
    ...QUIET_FIREFOX,
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": port,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": port,
    "network.proxy.allow_bypass": false,
    "network.proxy.failover_direct": false,
  };
  const env = { ...process.env, MOZ_CRASHREPORTER_DISABLE: "1" };
  const options = { executablePath: firefoxPath(), extraPrefsFirefox, env, timeout: TIMEOUT_MS };
  return puppeteer.launch({ browser: "firefox", defaultViewport: { width: 1280, height: 800 }, ...options });
}

/** Uses a page as a player would, through Puppeteer. */
export class FirefoxDriver {
  faults = [];

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(TIMEOUT_MS);
    // Firefox asks for an icon, which the host site's policy forbids.
    page.on("pageerror", ({ message }) => message.includes("favicon.ico") || this.faults.push(message));
  }

  /** Waits for an element that is laid out and whose name or text matches, in the page or in the board. */
  find(selector, text = "") {
    const search = (wanted, words) => {
      const roots = [document, document.querySelector("turnwise-board")?.shadowRoot];
      const found = roots.flatMap((root) => [...(root?.querySelectorAll(wanted) ?? [])]);
      return found.find((node) => node.checkVisibility() && (node.ariaLabel ?? node.textContent).match(words));
    };
    return this.page.waitForFunction(search, { polling: 50 }, selector, text);
  }

  async press(text, selector = "button") {
    await (await this.find(selector, text)).click();
  }

  says(text) {
    return this.find("p, h2", text);
  }

  async move(from, to) {
    await this.press("can move", `[data-cell="${from}"]`);
    await this.press("legal target", `[data-cell="${to}"]`);
  }

  async drag(from, to) {
    const start = await (await this.find(`[data-cell="${from}"]`, "can move")).clickablePoint();
    const end = await (await this.find(`[data-cell="${to}"]`)).clickablePoint();
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 4 });
    await this.page.mouse.up();
  }
}

function firefoxPath() {
  const onPath = process.env.PATH.split(delimiter).map((directory) => join(directory, "firefox-esr"));
  const path = process.env.FIREFOX || onPath.find(existsSync);
  assert.ok(path, "The Firefox tests need firefox-esr on PATH, or a Firefox's path in FIREFOX.");
  return path;
}
