// companion/pocket/app.py, as JavaScript calls it. Each Python object has to be let go by hand.
import type { Answer, Question } from "../messages.js";
import { DATA } from "./data.js";
import type { Pyodide } from "./pyodide.js";

type Held = { destroy(): void };
type Reply = Held & { toJs(): [Answer["status"], Answer["headers"], Answer["body"]] };
type Pocket = Held & { close(): void } & ((method: string, url: string, headers: unknown, body: Held) => Reply);

export function openApp(pyodide: Pyodide, base: string) {
  const bytes = pyodide.pyimport("builtins.bytes") as (buffer: Held) => Held;
  const open = pyodide.pyimport("companion.pocket.browser.open_compiled") as (data: string, base: string) => Pocket;
  const pocket = open(DATA, base);
  return {
    answer(question: Question): Answer {
      const [given, buffer] = [pyodide.toPy(question.headers), pyodide.toPy(new Uint8Array(question.body))];
      const content = bytes(buffer);
      const reply = pocket(question.method, question.url, given, content);
      const [status, headers, body] = reply.toJs();
      for (const held of [given, buffer, content, reply]) held.destroy();
      return { status, headers, body };
    },
    close() {
      pocket.close();
      pocket.destroy();
    },
  };
}
