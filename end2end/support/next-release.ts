// A second release for the update test, made from the built one without compiling.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { DIST } from "./server.ts";

/** A custom section named "next". It changes a wasm's bytes and not what it does. */
const SECTION = Buffer.from("\x00\x05\x04next");

const sha256 = (bytes: Buffer): string => createHash("sha256").update(bytes).digest("base64");

/** Writes a copy of `dist/` with other wasm files, other content hashes and another version. */
export function writeNextRelease(folder: string): void {
  let serviceWorker = readFileSync(join(DIST, "sw.js"), "utf8");
  const hashes = new RegExp([...new Set(serviceWorker.match(/\b[0-9a-f]{12}\b/g))].join("|"), "g");
  const renamed = (text: string): string => text.replace(hashes, (hash) => [...hash].reverse().join(""));

  for (const path of readdirSync(DIST, { recursive: true, encoding: "utf8" })) {
    if (!statSync(join(DIST, path)).isFile()) continue;
    const old = readFileSync(join(DIST, path));
    let next = old;
    if (path.endsWith(".wasm")) next = Buffer.concat([old, SECTION]);
    if (path.endsWith(".html")) next = Buffer.from(renamed(old.toString()));
    serviceWorker = serviceWorker.replace(sha256(old), sha256(next));
    mkdirSync(dirname(join(folder, renamed(path))), { recursive: true });
    writeFileSync(join(folder, renamed(path)), next);
  }
  writeFileSync(join(folder, "sw.js"), renamed(serviceWorker));
}
