// The app's frame. Its pages join the tab's history, so Back needs no help; a reload does.
import { frontPage, note, noted } from "./places.js";

const frame = document.querySelector("iframe") as HTMLIFrameElement;

/** Null while it shows anything but the app. */
function appPage() {
  const page = frame.contentDocument;
  return page?.URL.startsWith(frontPage) ? page : null;
}

/** On the page that it showed before a reload, or else on the last board. */
export function openFrame(onShown: () => void) {
  frame.addEventListener("load", () => {
    const page = appPage();
    if (!page) return;
    document.title = page.title;
    note("language", page.documentElement.lang);
    if (page.querySelector("#board")) note("board", new URL(page.body.dataset.table ?? "", page.URL).href);
    onShown();
    // For the keyboard.
    if (document.activeElement !== frame) frame.focus();
    // A browser does this for a frame's first page only.
    page.querySelector<HTMLElement>("[autofocus]")?.focus();
  });
  addEventListener("pagehide", () => note("address", appPage()?.URL ?? noted("address")));
  frame.contentWindow?.location.replace(noted("address") ?? noted("board") ?? frontPage);
}
