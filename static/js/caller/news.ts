// Which boards the caller reads out: each entry's once, and only while it is news.
import type { Input, Tap } from "../table/machine/state.js";
import type { Board } from "../table/types.js";

/** The latest entry that has been read out, or passed over. */
export type Known = Pick<Board, "run" | "version">;

// A sound line brings a heartbeat every 3 s.
const NEWS_MS = 4500;

/** Given an input of the table's machine, and the taps that were waiting: what is known then, and any news. */
export function hear(known: Known, input: Input, waiting: Tap[], now: number): [Known, Board?] {
  const board = input.type === "streamed" ? input.board : input.type === "answer" ? input.reply?.board : undefined;
  const tap = waiting.find(({ id }) => id === board?.recent[0]?.id);
  // This phone's entry is as old as its tap. Another's was made since the stream last spoke, so only that can tell.
  const age = tap ? now - tap.at : input.type === "streamed" ? input.silence : undefined;
  if (!board || age === undefined) return [known];
  const { run, version } = board;
  // After a restart of the server, versions do not compare.
  if (run !== known.run) return [{ run, version }];
  return version > known.version ? [{ run, version }, age <= NEWS_MS ? board : undefined] : [known];
}
