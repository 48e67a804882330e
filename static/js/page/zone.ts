// A table takes its time zone from the first phone that uses it. The pocket edition's relay sends that itself.
import { afterPaint, isPocket } from "../lib/dom.js";

function tellZone() {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
  document.cookie = `zone=${Intl.DateTimeFormat().resolvedOptions().timeZone};path=/;samesite=lax`;
}

// The first use of Intl takes a slow phone a tenth of a second.
if (!isPocket) addEventListener("DOMContentLoaded", () => afterPaint(tellZone));
