// A plain static host.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const CONTENT_TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * Starts the server on a free loopback port, and resolves to `{ url, stop }`.
 *
 * @param {(path: string, request: import("node:http").IncomingMessage) => unknown} read Gives a body, or throws.
 * @param {Record<string, string>} [headers]
 */
export async function serveFiles(read, headers = {}) {
  const server = createServer(async (request, response) => {
    try {
      // Parsing resolves every "..", so the path stays inside its folder.
      const path = new URL(request.url, "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
      const body = await read(path, request);
      const type = CONTENT_TYPES[extname(path)] ?? "application/octet-stream";
      response.writeHead(200, { "content-type": type, ...headers }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}/`, stop };
}

export function serveFolder(folder) {
  return serveFiles((path) => readFile(join(folder, path)));
}
