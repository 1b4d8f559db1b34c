import { once } from "node:events";
import { createServer } from "node:http";
import { Club } from "./club.js";
import { problemPage } from "./pages.js";
import { Turnwise } from "./turnwise.js";

const MAX_BODY_BYTES = 64 * 1024;

const { TURNWISE_API = "http://127.0.0.1:8080", TURNWISE_SITE_KEY, PORT = "3000", PUBLIC_URL } = process.env;
if (!TURNWISE_SITE_KEY) fail("Set TURNWISE_SITE_KEY to the key that ./turnwise serve prints.");

const server = createServer().listen(Number(PORT), "127.0.0.1");
await once(server, "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
const address = PUBLIC_URL ?? `http://127.0.0.1:${port}`;

const turnwise = new Turnwise(TURNWISE_API, TURNWISE_SITE_KEY);
const subscription = await turnwise
  .subscribe(`${address}/webhook`)
  .catch((error) => fail(`Cannot register a webhook at ${TURNWISE_API}: ${error.message}`));
const club = new Club(turnwise, subscription);

server.on("request", async (request, response) => {
  const { method = "GET", url = "/", headers } = request;
  const reply = await bodyOf(request)
    .then((body) => club.handle({ method, path: url.split("?")[0], headers, body }))
    .catch((error) => ({ status: 500, headers: {}, page: problemPage(error.message) }));
  // A match's page holds a token, so nothing is cached.
  response.writeHead(reply.status, { "Content-Type": "text/html", "Cache-Control": "no-store", ...reply.headers });
  response.end(reply.page);
});
for (const signal of ["SIGINT", "SIGTERM"]) {
  process.once(signal, () => subscription.cancel().finally(() => process.exit()));
}
console.log(`The Games Club is at ${address}`);

/** @param {import("node:http").IncomingMessage} request */
async function bodyOf(request) {
  let body = Buffer.alloc(0);
  for await (const chunk of request) {
    body = Buffer.concat([body, chunk]);
    if (body.length > MAX_BODY_BYTES) throw new Error("The request is too large.");
  }
  return body;
}

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message);
  process.exit(1);
}
