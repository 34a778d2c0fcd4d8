// The binary, the built site, and a file server that knows nothing of either.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const built = (/** @type {string} */ path) =>
  fileURLToPath(new URL(`../../target/${path}`, import.meta.url));

export const BINARY = process.env.KAKURO ?? built("release/kakuro");
/** The folder that `web/build-site` wrote. */
export const SITE = process.env.KAKURO_SITE ?? built("site");

/** The site must work under any path. */
const PREFIX = "/some/path/";

/** @type {Record<string, string | undefined>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".json": "application/json",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
};

/** @typedef {(response: import("node:http").ServerResponse, body: Buffer) => void} Mishap */

/**
 * Serves a folder on loopback. After `close` it is as good as offline. A file that has an entry in
 * `mishaps` is sent by that function.
 */
export async function staticHost(/** @type {string} */ folder) {
  /** @type {Record<string, Mishap | undefined>} */
  const mishaps = {};
  /** @type {Set<string>} */
  const asked = new Set();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    if (`${pathname}/` === PREFIX) return void response.writeHead(301, { Location: PREFIX }).end();
    const name = pathname.replace(/\/$/, "/index.html").slice(PREFIX.length);
    asked.add(name);
    const body =
      pathname.startsWith(PREFIX) && (await readFile(join(folder, name)).catch(() => null));
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    if (body && mishaps[name]) mishaps[name](response, body);
    else if (body)
      response.writeHead(200, { "Content-Type": type, "Content-Length": body.length }).end(body);
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${port}${PREFIX}`, close, mishaps, asked };
}

/** Someone else's site, on an origin of its own. Its page frames the address in its query. */
export async function newspaper() {
  const server = createServer((request, response) => {
    const address = new URL(request.url ?? "", "http://localhost").searchParams.get("frame");
    response.writeHead(200, { "Content-Type": "text/html" }).end(`<!doctype html>
      <meta name="viewport" content="width=device-width" /><link rel="icon" href="data:," />
      <body style="margin: 0"><input autofocus /><p style="height: 150vh">News</p>
      <iframe src="${address}" title="Kakuro" style="width: 100%; height: 640px; border: 0"></iframe>`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  // To a browser, this name is another site than the player's 127.0.0.1.
  const origin = `http://localhost:${port}`;
  const framing = (/** @type {string} */ address) =>
    `${origin}/?frame=${encodeURIComponent(address)}`;
  return { origin, framing, close: () => server.close().closeAllConnections() };
}
