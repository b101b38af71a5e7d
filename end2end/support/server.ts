import { readFile } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, normalize } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const PROJECT = fileURLToPath(new URL("../../", import.meta.url));
export const DIST = join(PROJECT, "dist");

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

export interface Site {
  url: string;
  /** The folder being served. Change it to deploy another build. */
  folder: string;
  /** While false, every connection is dropped. */
  online: boolean;
  /** A file whose path matches stops halfway, and its connection stays open. */
  stalls?: RegExp;
  /** A request whose path matches gets no answer at all, and its connection stays open. */
  hangs?: RegExp;
  /** A file whose path matches is sent in ten parts, and `between` is awaited after each. */
  drips?: { path: RegExp; between(): Promise<unknown> };
  /** A file whose path matches is answered with what this makes of it, as after a bad deployment. */
  damage?: { path: RegExp; into(bytes: Buffer): Buffer };
  /** A slow connection, which all requests share. Unlike a browser's own throttling, it slows the workers too. */
  link?: { bytesPerSecond: number; latencyMs: number };
  /** Each file served, with its gzipped size. */
  served: { path: string; bytes: number }[];
  /** Drops the connections that are open, stalled ones included. */
  hangUp(): void;
  close(): Promise<void>;
}

const zipped = new Map<string, Buffer>();

async function gzipped(file: string): Promise<Buffer> {
  const body = zipped.get(file) ?? gzipSync(await readFile(file));
  zipped.set(file, body);
  return body;
}

async function drip(body: Buffer, response: ServerResponse, between: () => Promise<unknown>): Promise<void> {
  const size = Math.ceil(body.length / 10);
  for (let sent = 0; sent < body.length; sent += size) {
    response.write(body.subarray(sent, sent + size));
    await between();
  }
  response.end();
}

const PACKET_BYTES = 4096;

/** Returns a function that sends a body over a slow connection, in turns with any others. */
function slowSender(): (body: Buffer, response: ServerResponse, link: NonNullable<Site["link"]>) => Promise<void> {
  let freeAt = 0;
  return async (body, response, { bytesPerSecond, latencyMs }) => {
    await sleep(latencyMs);
    for (let sent = 0; sent < body.length && !response.destroyed; sent += PACKET_BYTES) {
      const packet = body.subarray(sent, sent + PACKET_BYTES);
      // A timer that fires a little late must not cost the connection that time.
      freeAt = Math.max(freeAt, performance.now() - 5) + (1000 * packet.length) / bytesPerSecond;
      await sleep(Math.max(0, freeAt - performance.now()));
      response.write(packet);
    }
    response.end();
  };
}

/** A plain static server on loopback, which gzips as most hosts do. */
export async function serve(folder: string, base = "/games/2048/"): Promise<Site> {
  const sendSlowly = slowSender();
  const server = createServer(async (request, response) => {
    if (!site.online) return request.socket.destroy();
    const { pathname } = new URL(request.url ?? "", site.url);
    const path = pathname.slice(base.length).replace(/(^|\/)$/, "$1index.html");
    try {
      if (!pathname.startsWith(base)) throw new Error("outside the site");
      const file = join(site.folder, normalize(`/${path}`));
      const body = site.damage?.path.test(path)
        ? gzipSync(site.damage.into(await readFile(file)))
        : await gzipped(file);
      // Real hosts let a browser check its copy, which matters on a slow connection.
      const etag = site.link && `"${body.length}"`;
      if (etag) response.setHeader("etag", etag);
      if (etag && request.headers["if-none-match"] === etag && !site.hangs?.test(path))
        return setTimeout(() => response.writeHead(304).end(), site.link?.latencyMs);
      site.served.push({ path, bytes: body.length });
      const type = TYPES[extname(path)] ?? "application/octet-stream";
      if (site.hangs?.test(path)) return;
      response.writeHead(200, { "content-type": type, "content-encoding": "gzip" });
      if (site.stalls?.test(path)) response.write(body.subarray(0, body.length >> 1));
      else if (site.drips?.path.test(path)) await drip(body, response, site.drips.between);
      else if (site.link) await sendSlowly(body, response, site.link);
      else response.end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const site: Site = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    folder,
    online: true,
    served: [],
    hangUp: () => server.closeAllConnections(),
    close: () => {
      server.closeAllConnections();
      return new Promise((closed) => server.close(() => closed()));
    },
  };
  return site;
}
