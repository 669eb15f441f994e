// Files over HTTP, for pages that fetch: browsers forbid that on file: addresses.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";

const TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
};

// The only places that a page may ask for.
export const origins = new Set();

// Serves {name: folder} as /name/..., until the process ends. Resolves to the server's origin.
export async function serve(folders) {
    const server = createServer(async (request, response) => {
        const [address] = request.url.split("?");
        const [, name, ...parts] = path.posix.normalize(decodeURI(address)).split("/");
        if (name === "favicon.ico") return response.writeHead(204).end();
        try {
            const file = path.join(folders[name], ...parts);
            const body = await readFile(file);
            const type = TYPES[path.extname(file)] ?? "application/octet-stream";
            response.writeHead(200, { "Content-Type": type }).end(body);
        } catch {
            response.writeHead(404).end();
        }
    });
    await once(server.listen(0, "127.0.0.1").unref(), "listening");
    const origin = `http://127.0.0.1:${server.address().port}`;
    origins.add(origin);
    return origin;
}
