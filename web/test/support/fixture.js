import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, afterEach, before } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { BoardDriver } from "./board.js";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const SITE_KEY = "browser-tests-site-key";
export const MARKUP_NAME = "<img src=x onerror=alert(1)>";

const SHORT_RUN_JVM = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";
const QUIET_BROWSER = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** Turnwise, a browser, and a host site on another origin: all on loopback. */
class Fixture {
  #data = mkdtempSync(join(tmpdir(), "turnwise-browser-"));
  #children = [];
  #hostPages = [];
  #faults = [];
  #browser;
  #host;

  async start() {
    const serve = ["serve", "--port", "0", "--data", this.#data, "--allow-local-webhooks"];
    this.api = await this.launch(join(ROOT, "turnwise"), serve, {
      TURNWISE_SITE_KEY: SITE_KEY,
      JAVA_OPTS: SHORT_RUN_JVM,
    });
    this.#browser = await chromium.launch({ executablePath: browserPath(), args: QUIET_BROWSER });
    this.#host = createServer((request, response) => {
      // The element has to work without leave for inline scripts or styles.
      const policy = `default-src 'none'; script-src ${this.api}; connect-src ${this.api} ws://127.0.0.1:*`;
      response.writeHead(200, { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": policy });
      response.end(this.#hostPages[Number(request.url.slice(1))]);
    }).listen(0, "127.0.0.1");
    await once(this.#host, "listening");
  }

  async clear() {
    await Promise.all(this.#browser.contexts().map((context) => context.close()));
    assert.deepEqual(this.#faults.splice(0), []);
  }

  async stop() {
    await this.#browser?.close();
    this.#host?.close();
    for (const child of this.#children.reverse()) {
      if (child.kill()) await once(child, "exit");
    }
    rmSync(this.#data, { recursive: true });
  }

  /** Starts a server, and answers with the address that it prints. */
  launch(command, args, env) {
    const child = spawn(command, args, { env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "inherit"] });
    this.#children.push(child);
    return new Promise((resolve, reject) => {
      let output = "";
      child.stdout.on("data", (chunk) => {
        output += chunk;
        const address = output.match(/(http:\/\/127\.0\.0\.1:\d+)\D/)?.[1];
        if (address) resolve(address);
      });
      child.on("error", reject);
      child.on("exit", () => reject(new Error(`${command} ended before it served: ${output}`)));
    });
  }

  async call(method, path, body, token = SITE_KEY) {
    const headers = { Authorization: `Bearer ${token}` };
    const response = await fetch(`${this.api}/v1${path}`, { method, headers, body: body && JSON.stringify(body) });
    const answer = await response.json();
    assert.ok(response.ok, `${method} ${path}: ${answer.detail}`);
    return answer;
  }

  create(settings) {
    return this.call("POST", "/matches", settings);
  }

  /** The match as a seat sees it. */
  read(match, seat = "first") {
    return this.call("GET", `/matches/${match.id}?seat=${seat}`);
  }

  /** Plays behind the browser's back. */
  async move(match, seat, move) {
    const { version } = await this.read(match, seat);
    return this.call("POST", `/matches/${match.id}/moves?seat=${seat}`, { move, version });
  }

  /** A page in a browser profile of its own. */
  async page(options = {}) {
    const page = await this.#browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => this.#faults.push(error.stack));
    page.on("dialog", (dialog) => {
      this.#faults.push(`alert: ${dialog.message()}`);
      dialog.dismiss();
    });
    page.on("console", (message) => /inline (script|style)/.test(message.text()) && this.#faults.push(message.text()));
    await page.addInitScript(() => {
      addEventListener("turnwise-update", (event) => {
        window.shownMatch = event.detail;
      });
    });
    return page;
  }

  /** The host site's page with the two lines of HTML in it. */
  async visit(page, match, token) {
    const count = this.#hostPages.push(`<!doctype html><html lang="en"><title>Host</title>
      <meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
      <main><h1>Host</h1>
      <script type="module" src="${this.api}/v1/embed.js"></script>
      <turnwise-board api="${this.api}" match="${match.id}" ${token ? `token="${token}"` : ""}></turnwise-board>`);
    await page.goto(`http://127.0.0.1:${this.#host.address().port}/${count - 1}`);
    return new BoardDriver(page);
  }

  /** A drawn board on the host site; a spectator's without a seat. */
  async embed(match, seat, page) {
    const board = await this.visit(page ?? (await this.page()), match, match.tokens[seat]);
    await board.shown();
    return board;
  }
}

/** It is up for the whole run. A script error or an alert in any page fails its test. */
export const fixture = new Fixture();
before(() => fixture.start());
afterEach(() => fixture.clear());
after(() => fixture.stop());

function browserPath() {
  const onPath = process.env.PATH.split(delimiter).map((directory) => join(directory, "chromium"));
  const path = process.env.CHROMIUM || onPath.find(existsSync);
  assert.ok(path, "The browser tests need chromium on PATH, or its path in CHROMIUM.");
  return path;
}
