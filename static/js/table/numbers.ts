// Digits and steppers change their number at once, with no answer from the server.
import { write } from "../lib/write.js";

// As in companion/ui/keys.py.
type Step = { kind: "step"; field: string; to: number; by: number; least: number; most: number };
type Digit = { kind: "digit"; typed: string; to: string };
export type NumberChange = Step | Digit;

const show = (field: string, text: string) => write(document.querySelector(`[data-field="${field}"]`), text);

const stepped = (count: number, { by, least, most }: Step) => Math.min(Math.max(count + by, least), most);

/** A sign takes the place of a sign just before it. */
const typedOn = (sum: string, { typed }: Digit) =>
  typed === "delete" ? sum.slice(0, -1) : (sum + typed).replace(/\D(?=\D)/, "");

/** As in companion/ui/pad.py: 3×5+4 is 19, and 3× is still 3. */
function workedOut(sum: string) {
  const product = (factors: string) => factors.split("×").reduce((all, each) => all * +each, 1);
  const terms = sum.replace(/\D$/, "").split("+");
  return terms.reduce((all, each) => all + product(each), 0);
}

/** `changes` has one item for each tap that is waiting, in order. */
export function showNumbers(changes: (NumberChange | undefined)[]) {
  const counts = new Map<string, number>();
  let sum: string | undefined;
  for (const change of changes) {
    // Any other key may bring other numbers.
    if (!change) break;
    if (change.kind === "digit") {
      sum = sum === undefined ? change.to : typedOn(sum, change);
    } else {
      const count = counts.get(change.field);
      counts.set(change.field, count === undefined ? change.to : stepped(count, change));
    }
  }
  for (const [field, count] of counts) show(field, `${count}`);
  if (sum === undefined) return;
  show("number", sum && `${workedOut(sum)}`);
  show("sum", /\D/.test(sum) ? sum : "");
}
