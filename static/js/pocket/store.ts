// Lasting storage: files as blocks in IndexedDB. A save is one transaction, so all of it lasts or none.
import { delay } from "./timers.js";

export const BLOCK = 16 * 1024;
// iOS aborts transactions and drops the connection when it suspends a page. A new try usually works.
const RETRY_AFTER_MS = [50, 250, 1000, 3000];

export type Bytes = Uint8Array<ArrayBuffer>;
/** `saves` counts the saves so far, and `id` is the last one's. */
export type Listing = { saves: number; id?: string; sizes: Record<string, number> };
export type Block = { file: string; index: number; bytes: Bytes };
type Work<T> = (listings: IDBObjectStore, blocks: IDBObjectStore) => T;

const NOTHING: Listing = { saves: 0, sizes: {} };

export const isForLackOfRoom = (error: unknown) => (error as Error | null)?.name === "QuotaExceededError";

export async function load(name: string) {
  const read = await transact(name, "readonly", (listings, blocks) => ({
    listing: listings.get("files"),
    blocks: blocks.getAll(),
  }));
  const listing: Listing = read.listing.result ?? NOTHING;
  const files = new Map(Object.entries(listing.sizes).map(([file, size]) => [file, new Uint8Array(size)]));
  for (const { file, index, bytes } of read.blocks.result as Block[]) {
    const place = files.get(file)?.subarray(index * BLOCK);
    // A file may have shrunk since its last block was saved.
    place?.set(bytes.subarray(0, place.length));
  }
  return { listing, files };
}

/** Fails unless storage is as `before` says. Otherwise the blocks would be mixed with others. */
export async function save(name: string, before: Listing, sizes: Listing["sizes"], changed: Block[]) {
  const after: Listing = { saves: before.saves + 1, id: crypto.randomUUID(), sizes };
  // A try that was reported as failed may have gone through.
  const isExpected = (found: Listing) => found.saves === before.saves || found.id === after.id;
  await transact(name, "readwrite", (listings, blocks) => {
    const found = listings.get("files");
    found.onsuccess = () => isExpected(found.result ?? NOTHING) || listings.transaction.abort();
    for (const [file, size] of Object.entries(before.sizes)) {
      const now = sizes[file] ?? 0;
      if (now < size) blocks.delete(IDBKeyRange.bound([file, Math.ceil(now / BLOCK)], [file, Infinity]));
    }
    for (const block of changed) blocks.put(block);
    listings.put(after, "files");
  });
  return after;
}

async function transact<T>(name: string, mode: IDBTransactionMode, work: Work<T>) {
  for (const ms of RETRY_AFTER_MS) {
    try {
      return await transactOnce(name, mode, work);
    } catch (error) {
      if (isForLackOfRoom(error)) throw error;
      await delay(ms);
    }
  }
  return transactOnce(name, mode, work);
}

/** With a new connection each time. */
async function transactOnce<T>(name: string, mode: IDBTransactionMode, work: Work<T>) {
  const database = await open(name);
  try {
    // Strict: it is complete only once it is on the disk.
    const transaction = database.transaction(["listings", "blocks"], mode, { durability: "strict" });
    return await new Promise<T>((resolve, reject) => {
      transaction.onabort = () => reject(transaction.error ?? new Error("The browser's storage did not take it."));
      try {
        const result = work(transaction.objectStore("listings"), transaction.objectStore("blocks"));
        transaction.oncomplete = () => resolve(result);
      } catch (error) {
        reject(error);
        // Or the requests so far would be committed.
        transaction.abort();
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
