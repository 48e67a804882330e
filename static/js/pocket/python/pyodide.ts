// The little of Pyodide that is used. Its package is fetched only to build the site.
import type { Bytes } from "../store.js";

/** A file of Emscripten's, in memory. */
export type Node = { name: string; parent: Node; contents: Bytes; usedBytes: number; stream_ops: { write: Write } };
type Write = (stream: { node: Node }, from: Bytes, offset: number, length: number, at: number, own?: boolean) => number;

export type FileSystem = {
  ErrnoError: new (code: number) => Error;
  lookupPath(path: string): { node: Node };
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  unlink(path: string): void;
  writeFile(path: string, content: Bytes, options?: { canOwn: boolean }): void;
};

export type Pyodide = {
  FS: FileSystem;
  ERRNO_CODES: { ENOSPC: number };
  pyimport(name: string): unknown;
  toPy(value: unknown): { destroy(): void };
};
