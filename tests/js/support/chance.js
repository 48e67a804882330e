import { createHash } from "node:crypto";

/** Random choices that a seed repeats. */
export function chance(seed) {
  let count = 0;
  const random = () => createHash("md5").update(`${seed} ${count++}`).digest().readUInt32BE() / 2 ** 32;
  return {
    oneIn: (n) => random() * n < 1,
    between: (least, most) => least + random() * (most - least),
    pick: (items) => items[Math.floor(random() * items.length)],
  };
}
