// Takes over the taps that pages of earlier releases left in this phone's storage.
import { readStored, writeStored } from "../lib/storage.js";
import type { Call, Key, Tap } from "./types.js";

type OldStamp = { seen: string; mark: string; follows: string };
type Old = { id: string; key: string; words: string; request?: Call; stamp?: OldStamp; post?: string; go?: string };

function converted({ id, key, words, request, stamp, post, go }: Old): Tap {
  // Fruity's keypad had the seat and the verb in its keys' ids.
  let pressed: Key = { kind: "dim", id: key.replace(/^\d (basket|deal) /, ""), why: "" };
  if (post || key === "menu end") pressed = { kind: "post", id: key, path: post ?? "moves?move=end" };
  if (go !== undefined) pressed = { kind: "go", id: key, query: go };
  const seen = { version: Number(stamp?.seen ?? 0), mark: stamp?.mark ?? "" };
  return { id, key: pressed, words, at: 0, seen, follows: stamp?.follows.split(" ") ?? [], call: request };
}

export function releasedTaps(path: string) {
  const [single, waiting, lost] = ["unsaved", "waiting", "lost"].map((name) => {
    const stored = readStored(`${name} ${path}`);
    writeStored(`${name} ${path}`, null);
    return stored;
  });
  const first = single && {
    ...single.values,
    key: "",
    words: single.label,
    request: { ...single, form: single.values },
  };
  const taps: Tap[] = [...(first ? [first] : []), ...(waiting ?? [])].map(converted);
  // The pad for just the scores ended some numbers by itself, so its digits would now run together.
  const digits = taps.findIndex(({ key, call }) => !call && key.id.startsWith("digit"));
  const unsure = digits < 0 ? [] : taps.splice(digits).map((tap, n): Tap => (n ? tap : { ...tap, why: "changed" }));
  const refused = (lost ?? []).map((old: Old & { reason: string }) => ({ ...converted(old), why: old }));
  return { waiting: taps, held: [...refused, ...unsure] };
}
