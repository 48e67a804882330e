// Celebrates each [data-cheer] that the board before did not have. So never on a reload.
const CHEER_MS = 3200;
const CONFETTI = 18;

const cheersNow = () => new Map([...document.querySelectorAll("[data-cheer]")].map((each) => [each.dataset.cheer, each]));
let cheered = { opened: board().opened, cheers: cheersNow() };

function picture(name) {
  const svg = document.querySelector(".top svg").cloneNode(true);
  svg.firstChild.setAttribute("href", `#i-${name}`);
  return svg;
}

function cheer({ textContent, dataset }) {
  const icons = dataset.icons.split(" ");
  const banner = element("p", textContent, { className: "hero" });
  banner.prepend(element("span", ""));
  banner.firstChild.append(...icons.map(picture));
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const confetti = Array.from({ length: still ? 0 : CONFETTI }, (_, n) => {
    const piece = picture(icons[n % icons.length]);
    Object.assign(piece.style, { left: `${(n * 37) % 92}%`, animationDelay: `${(n * 61) % 1000}ms` });
    return piece;
  });
  $("cheer").append(banner, ...confetti);
  setTimeout(() => [banner, ...confetti].forEach((each) => each.remove()), CHEER_MS);
}

document.addEventListener("htmx:after:swap", () => {
  const before = cheered;
  cheered = { opened: board().opened, cheers: cheersNow() };
  if (before.opened !== cheered.opened) return;
  for (const [key, each] of cheered.cheers) if (!before.cheers.has(key)) cheer(each);
});
