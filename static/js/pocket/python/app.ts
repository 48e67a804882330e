// companion/pocket/app.py, as JavaScript calls it. Each Python object has to be let go by hand.
import type { Answer, Question } from "../messages.js";
import { DATA } from "./data.js";
import type { Pyodide } from "./pyodide.js";

type Held = { destroy(): void };
type Reply = Held & { toJs(): [Answer["status"], Answer["headers"], Answer["body"]] };
type Pocket = Held & {
  (method: string, url: string, headers: unknown, body: Held): Reply;
  compact(): void;
  close(): void;
};
type Open = (data: string, base: string, onProgress: OnProgress) => Pocket | undefined;
export type OnProgress = (done: number | undefined) => void;

/** The database is damaged, or a newer Companion wrote it. */
export class Unopened extends Error {}

export function openApp(pyodide: Pyodide, base: string, onProgress: OnProgress) {
  const bytes = pyodide.pyimport("builtins.bytes") as (buffer: Held) => Held;
  const open = pyodide.pyimport("companion.pocket.browser.open_compiled") as Open;
  const pocket = open(DATA, base, onProgress);
  if (!pocket) throw new Unopened();
  return {
    answer(question: Question): Answer {
      const [given, buffer] = [pyodide.toPy(question.headers), pyodide.toPy(new Uint8Array(question.body))];
      const content = bytes(buffer);
      const reply = pocket(question.method, question.url, given, content);
      const [status, headers, body] = reply.toJs();
      for (const held of [given, buffer, content, reply]) held.destroy();
      return { url: question.url, status, headers, body };
    },
    compact: () => pocket.compact(),
    close() {
      pocket.close();
      pocket.destroy();
    },
  };
}
