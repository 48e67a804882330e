// A table takes its time zone from the first phone that uses it. The pocket edition's relay sends that itself.
import { isPocket } from "../lib/dom.js";

// biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
if (!isPocket) document.cookie = `zone=${Intl.DateTimeFormat().resolvedOptions().timeZone};path=/;samesite=lax`;
