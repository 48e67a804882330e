// This version's files: downloaded once, checked, and kept in a cache of its own.
import { cacheName } from "../names.js";
import { countdown } from "../timers.js";
import { scope } from "./scope.js";

type File = { sha256: string; size: number };
// companion/pocket/site/packing.py puts this at the top of the script.
declare const release: { version: string; files: Record<string, File> };

// A browser would wait five minutes for a line that has gone dead.
const SILENCE_MS = 15_000;

const CACHE = cacheName(scope, release.version);
const TYPES: Record<string, string> = {
  html: "text/html; charset=utf-8",
  js: "text/javascript",
  mjs: "text/javascript",
  png: "image/png",
  svg: "image/svg+xml",
  wasm: "application/wasm",
  webmanifest: "application/manifest+json",
};

const addressOf = ({ sha256 }: File) => `${scope}files/${sha256}.bin`;

/** A file that an earlier version or an earlier try has brought is not fetched again. */
export async function download(onProgress: (done: number) => void) {
  const files = Object.entries(release.files);
  const total = files.reduce((sum, [, { size }]) => sum + size, 0);
  let arrived = 0;
  function count(bytes: number) {
    arrived += bytes;
    onProgress(arrived / total);
  }
  const cache = await caches.open(CACHE);
  for (const [name, file] of files) {
    const had = await caches.match(addressOf(file));
    if (had) count(file.size);
    await cache.put(addressOf(file), had ?? (await fetched(name, file, count)));
  }
}

/** Nothing, if the name is not one of this version's. */
export function siteFile(name: string) {
  const file = Object.hasOwn(release.files, name) && release.files[name];
  return file && keptOrFetched(name, file);
}

/** Another app of the same site may have emptied the cache. */
async function keptOrFetched(name: string, file: File) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(addressOf(file));
  if (kept) return kept;
  const response = await fetched(name, file);
  await cache.put(addressOf(file), response.clone()).catch(() => {});
  return response;
}

/** Not the newer ones, which may be downloading. Caches are listed in the order they were made. */
export async function dropOlderVersions() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(cacheName(scope, "")));
  for (const name of ours.slice(0, Math.max(ours.indexOf(CACHE), 0))) await caches.delete(name);
}

async function fetched(name: string, file: File, count = (_bytes: number) => {}) {
  const content = await unpacked(addressOf(file), count);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  const sha256 = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (sha256 !== file.sha256) throw new Error(`${name} does not match its hash.`);
  const type = TYPES[name.split(".").at(-1) ?? ""] ?? "application/octet-stream";
  return new Response(content, { headers: { "Content-Type": type } });
}

async function unpacked(address: string, count: (bytes: number) => void) {
  const giveUp = new AbortController();
  const { signal } = giveUp;
  const silence = countdown(SILENCE_MS, () => giveUp.abort());
  const counting = new TransformStream({
    transform(chunk, onward) {
      silence.restart();
      count(chunk.length);
      onward.enqueue(chunk);
    },
  });
  silence.restart();
  try {
    const { ok, body } = await fetch(address, { cache: "no-store", signal });
    if (!ok || !body) throw new Error(`${address} is missing.`);
    const content = body.pipeThrough(counting, { signal }).pipeThrough(new DecompressionStream("gzip"));
    return await new Response(content).arrayBuffer();
  } finally {
    silence.cancel();
  }
}
