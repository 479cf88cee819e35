// Serves a built site from a folder, so that a quick run needs no native build.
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

/** Starts the server on a free loopback port, and resolves to `{ url, stop }`. */
export async function serveFolder(folder) {
  const server = createServer(async (request, response) => {
    try {
      // Parsing resolves every "..", so the path stays inside the folder.
      const { pathname } = new URL(request.url, "http://127.0.0.1");
      const file = join(folder, pathname === "/" ? "index.html" : pathname);
      const body = await readFile(file);
      response.writeHead(200, { "content-type": CONTENT_TYPES[extname(file)] ?? "application/octet-stream" }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}/`, stop: () => server.close() };
}
