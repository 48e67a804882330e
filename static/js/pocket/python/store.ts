// Lasting storage: files as blocks in IndexedDB. A save is one transaction, so all of it lasts or none.
import type { Bytes } from "./pyodide.js";

export const BLOCK = 16 * 1024;

/** `saves` counts the saves so far. */
export type Listing = { saves: number; sizes: Record<string, number> };
export type Block = { file: string; index: number; bytes: Bytes };

const NOTHING: Listing = { saves: 0, sizes: {} };

export async function load(name: string) {
  const { listing, blocks } = await transact(name, "readonly", (listings, blocks) => ({
    listing: listings.get("files"),
    blocks: blocks.getAll(),
  }));
  return { listing: (listing.result ?? NOTHING) as Listing, blocks: blocks.result as Block[] };
}

/** Fails unless storage is as `before` says. Otherwise the blocks would be mixed with others. */
export function save(name: string, before: Listing, after: Listing, changed: Block[]) {
  return transact(name, "readwrite", (listings, blocks) => {
    const found = listings.get("files");
    found.onsuccess = () => (found.result ?? NOTHING).saves === before.saves || listings.transaction.abort();
    for (const [file, size] of Object.entries(before.sizes)) {
      const now = after.sizes[file] ?? 0;
      if (now < size) blocks.delete(IDBKeyRange.bound([file, Math.ceil(now / BLOCK)], [file, Infinity]));
    }
    for (const block of changed) blocks.put(block);
    listings.put(after, "files");
  });
}

/** With a new connection each time, as a phone may drop that of an app in the background. */
async function transact<T>(
  name: string,
  mode: IDBTransactionMode,
  work: (...stores: [IDBObjectStore, IDBObjectStore]) => T,
) {
  const database = await open(name);
  try {
    // Strict: it is complete only once it is on the disk.
    const transaction = database.transaction(["listings", "blocks"], mode, { durability: "strict" });
    return await new Promise<T>((resolve, reject) => {
      transaction.onabort = () => reject(transaction.error);
      try {
        const result = work(transaction.objectStore("listings"), transaction.objectStore("blocks"));
        transaction.oncomplete = () => resolve(result);
      } catch (error) {
        // Or the requests so far would be committed.
        transaction.abort();
        reject(error);
      }
    });
  } finally {
    database.close();
  }
}

function open(name: string) {
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("listings");
    opening.result.createObjectStore("blocks", { keyPath: ["file", "index"] });
  };
  return new Promise<IDBDatabase>((resolve, reject) => {
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
}
