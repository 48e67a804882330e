// Celebrates each [data-cheer] that the board before did not have. So never on a reload.
import { byId, element } from "../lib/dom.js";
import { afterSwap, boardData } from "./board.js";

const CHEER_MS = 3200;
const CONFETTI = 18;

const cheersNow = () => new Map([...document.querySelectorAll("[data-cheer]")].map((each) => [each.dataset.cheer, each]));
let cheered = { opened: boardData().opened, cheers: cheersNow() };

function icon(name) {
  const svg = document.querySelector(".top svg").cloneNode(true);
  svg.firstChild.setAttribute("href", `#i-${name}`);
  return svg;
}

function cheer({ textContent, dataset }) {
  const icons = dataset.icons.split(" ");
  const banner = element("p", textContent, { className: "hero" });
  banner.prepend(element("span", ""));
  banner.firstChild.append(...icons.map(icon));
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const confetti = Array.from({ length: still ? 0 : CONFETTI }, (_, n) => {
    const piece = icon(icons[n % icons.length]);
    Object.assign(piece.style, { left: `${(n * 37) % 92}%`, animationDelay: `${(n * 61) % 1000}ms` });
    return piece;
  });
  byId("cheer").append(banner, ...confetti);
  setTimeout(() => [banner, ...confetti].forEach((each) => each.remove()), CHEER_MS);
}

afterSwap.listen(() => {
  const before = cheered;
  cheered = { opened: boardData().opened, cheers: cheersNow() };
  if (before.opened !== cheered.opened) return;
  for (const [key, each] of cheered.cheers) if (!before.cheers.has(key)) cheer(each);
});
