// Morphs a board in. Its part below the fold, #below, follows once the rest has been painted.
import { afterPaint, byId, parse } from "../lib/dom.js";

const BELOW = /<!--below-->(.*)<!--\/below-->/;

let pending = null;

// htmx gives a promise, but with no delay or transition the morph is done by then.
function morph(target, text, swap) {
  window.htmx.swap({ text, target, swap, sourceElement: document.body });
}

export function morphBoard(html) {
  // The page takes taps without waiting for htmx to load.
  if (!window.htmx) return byId("board").replaceWith(parse(html));
  pending = byId("below") && BELOW.exec(html)?.[1];
  // htmx leaves the children of #below alone here, as it is marked hx-morph-skip-children.
  morph(byId("board"), pending ? html.replace(BELOW, "") : html, "outerMorph");
  if (pending) afterPaint(morphBelow);
}

function morphBelow() {
  if (pending) morph(byId("below"), pending, "innerMorph");
  pending = null;
}

addEventListener("DOMContentLoaded", () => afterPaint(() => document.body.classList.add("painted")));
