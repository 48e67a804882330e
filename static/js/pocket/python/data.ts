// Python's data folder. It is in memory, and the blocks that are written to are noted for saving.
import type { Node, Pyodide } from "./pyodide.js";
import { BLOCK, type Block, type Listing, load, save } from "./store.js";

export const DATA = "/data";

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

  return {
    /** Makes it just what was last saved. No file may be open. */
    async restore() {
      const { listing, blocks } = await load(store);
      const contents = new Map(Object.entries(listing.sizes).map(([file, size]) => [file, new Uint8Array(size)]));
      for (const { file, index, bytes } of blocks) {
        const place = contents.get(file)?.subarray(index * BLOCK);
        // A file may have shrunk since its last block was saved.
        place?.set(bytes.subarray(0, place.length));
      }
      for (const file of names()) FS.unlink(`${DATA}/${file}`);
      for (const [file, content] of contents) FS.writeFile(`${DATA}/${file}`, content, { canOwn: true });
      saved = listing;
      written.clear();
    },

    async save() {
      // SQLite makes its shared memory anew at each start.
      const files = names().filter((file) => !file.endsWith("-shm"));
      const sizes = Object.fromEntries(files.map((file) => [file, nodeAt(`${DATA}/${file}`).usedBytes]));
      const changed = files.flatMap(changedBlocks);
      if (!changed.length && JSON.stringify(sizes) === JSON.stringify(saved.sizes)) return;
      const listing = { saves: saved.saves + 1, sizes };
      await save(store, saved, listing, changed);
      saved = listing;
      written.clear();
    },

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
