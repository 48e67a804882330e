// The app's frame. Its pages join the tab's history, so Back needs no help; a reload does.
import { note, noted } from "./places.js";

const frame = document.querySelector("iframe") as HTMLIFrameElement;

/** Null while it shows anything but the app. */
function appPage() {
  const page = frame.contentDocument;
  return page?.body?.hasAttribute("data-pocket") ? page : null;
}

const noteAddress = () => note("address", appPage()?.URL ?? noted("address"));

/** On the page that it showed before a reload, or else on `firstPage`. */
export function openFrame(firstPage: string, onFirstShown: () => void) {
  let isFirst = true;
  frame.addEventListener("load", () => {
    const page = appPage();
    if (!page) return;
    document.title = page.title;
    note("language", page.documentElement.lang);
    if (isFirst) onFirstShown();
    isFirst = false;
    // For the keyboard.
    if (document.activeElement !== frame) frame.focus();
    // A browser does this for a frame's first page only.
    page.querySelector<HTMLElement>("[autofocus]")?.focus();
  });
  addEventListener("pagehide", noteAddress);
  frame.contentWindow?.location.replace(noted("address") ?? firstPage);
}

/** The next start is on the game in play, since this page may be what failed, or be out of date by then. */
export function closeFrame() {
  frame.remove();
  note("address", null);
}
