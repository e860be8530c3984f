import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { root } from "../../../scripts/shell.js";

const base = "/some/sub-path/";
const types = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** Serves dist/ as the plainest host would: under a sub-path, with no special headers, on a free port. */
export async function serveSite(folder = join(root, "dist")) {
  /** Files to serve in place of those in dist/, by name. */
  const replaced = new Map();
  const served = new Set();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(base.length) || "index.html";
    const body = replaced.get(name) ?? (await readFile(join(folder, name)).catch(() => undefined));
    if (body && pathname.startsWith(base)) {
      served.add(name);
      response.writeHead(200, { "Content-Type": types[extname(name)] ?? "application/octet-stream" }).end(body);
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    replaced,
    served,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
