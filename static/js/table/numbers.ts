// Digits and steppers change their number at once, with no answer from the server.
import { write } from "../lib/write.js";

/** As in companion/ui/keys.py. */
export type NumberChange = { field: string; to: number } & (
  | { kind: "step"; by: number; least: number; most: number }
  | { kind: "digit"; typed: string; longest: number }
);

function changed(value: number, change: NumberChange) {
  if (change.kind === "step") return Math.min(Math.max(value + change.by, change.least), change.most);
  const typed = change.typed === "delete" ? `${value}`.slice(0, -1) : `${value || ""}${change.typed}`;
  return Number(typed.slice(0, change.longest));
}

/** `changes` has one item for each tap that is waiting, in order. */
export function showNumbers(changes: (NumberChange | undefined)[]) {
  const numbers = new Map<string, number>();
  for (const change of changes) {
    // Any other key may bring other numbers.
    if (!change) break;
    const value = numbers.get(change.field);
    numbers.set(change.field, value === undefined ? change.to : changed(value, change));
  }
  for (const [field, value] of numbers) write(document.querySelector(`[data-field="${field}"]`), `${value}`);
}
