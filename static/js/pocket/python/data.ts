// Python's data folder. It is in memory, and the blocks that are written to are noted for saving.
import { BLOCK, type Block, isForLackOfRoom, type Listing, load, save } from "../store.js";
import type { Node, Pyodide } from "./pyodide.js";

export const DATA = "/data";

const blocksIn = (sizes: Listing["sizes"]) =>
  Object.values(sizes).reduce((sum, size) => sum + Math.ceil(size / BLOCK), 0);

export function dataFolder({ FS, ERRNO_CODES }: Pyodide, store: string) {
  FS.mkdirTree(DATA);
  const nodeAt = (path: string) => FS.lookupPath(path).node;
  const names = () => FS.readdir(DATA).filter((name) => name !== "." && name !== "..");
  const folder = nodeAt(DATA);
  const written = new Map<Node, Set<number>>();
  let saved: Listing;
  let isFull = false;

  // All files in memory share these operations.
  FS.writeFile("/tmp/any", new Uint8Array());
  const operations = nodeAt("/tmp/any").stream_ops;
  const { write } = operations;
  operations.write = (stream, from, offset, length, at, own) => {
    if (stream.node.parent === folder) {
      if (isFull) throw new FS.ErrnoError(ERRNO_CODES.ENOSPC);
      const indexes = written.get(stream.node) ?? new Set();
      for (let index = Math.floor(at / BLOCK); index * BLOCK < at + length; index++) indexes.add(index);
      written.set(stream.node, indexes);
    }
    return write(stream, from, offset, length, at, own);
  };

  function changedBlocks(file: string): Block[] {
    const node = nodeAt(`${DATA}/${file}`);
    const content = node.contents.subarray(0, node.usedBytes);
    const indexes = [...(written.get(node) ?? [])].filter((index) => index * BLOCK < content.length);
    return indexes.map((index) => ({ file, index, bytes: content.slice(index * BLOCK, (index + 1) * BLOCK) }));
  }

  /** Of the files that are worth saving. SQLite makes its shared memory, and an empty log, anew at each start. */
  function currentSizes(): Listing["sizes"] {
    const files = names().map((file) => [file, nodeAt(`${DATA}/${file}`).usedBytes] as const);
    return Object.fromEntries(files.filter(([file, size]) => size > 0 && !file.endsWith("-shm")));
  }

  return {
    /** Makes it just what was last saved. No file may be open. */
    async restore() {
      const { listing, files } = await load(store);
      for (const file of names()) FS.unlink(`${DATA}/${file}`);
      for (const [file, content] of files) FS.writeFile(`${DATA}/${file}`, content, { canOwn: true });
      saved = listing;
      written.clear();
    },

    /** False if storage has no room for it. */
    async save() {
      const sizes = currentSizes();
      const changed = Object.keys(sizes).flatMap(changedBlocks);
      if (!changed.length && JSON.stringify(sizes) === JSON.stringify(saved.sizes)) return true;
      try {
        saved = await save(store, saved, sizes, changed);
      } catch (error) {
        if (isForLackOfRoom(error)) return false;
        throw error;
      }
      written.clear();
      return true;
    },

    /** Since the last save. */
    blocksAdded: () => blocksIn(currentSizes()) - blocksIn(saved.sizes),

    /** Every write fails meanwhile, as on a full disk. */
    whileFull<T>(work: () => T) {
      isFull = true;
      try {
        return work();
      } finally {
        isFull = false;
      }
    },
  };
}
