// Celebrates what the latest entry brought about, once. So never on a reload, or back from the log.
import { byId, element } from "../lib/dom.js";
import { afterSwap, isNewer } from "./board.js";

const CONFETTI = 18;

function icon(name) {
  const svg = document.querySelector(".brand svg").cloneNode(true);
  svg.firstChild.setAttribute("href", `#i-${name}`);
  return svg;
}

function cheer({ textContent, dataset }) {
  const icons = dataset.cheer.split(" ");
  const close = () => byId("cheer").replaceChildren();
  const banner = element("p", textContent, { className: "hero", onclick: close });
  banner.prepend(element("span", ""));
  banner.firstChild.append(...icons.map(icon));
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const confetti = Array.from({ length: still ? 0 : CONFETTI }, (_, n) => {
    const piece = icon(icons[n % icons.length]);
    Object.assign(piece.style, { left: `${(n * 37) % 92}%`, animationDelay: `${(n * 61) % 1000}ms` });
    return piece;
  });
  byId("cheer").replaceChildren(banner, ...confetti);
  // As long as its animation in cheer.css, which fades it out: a tap on its way still lands on it.
  setTimeout(() => banner.isConnected && close(), 3400);
}

afterSwap.listen(({ now, next }) => {
  const occasion = isNewer(next, now) && now.opened === next.opened && document.querySelector("[data-cheer]");
  if (occasion) cheer(occasion);
});
