// The first download, and new versions. Whenever the version changes, the page loads again.
import type { FromService } from "./messages.js";
import { show, showProgress } from "./states.js";

// The old version may still be busy with a page that has gone. Then the new one takes over later.
const TAKE_OVER_MS = 3000;

export async function install() {
  const { serviceWorker } = navigator;
  show("downloading");
  serviceWorker.onmessage = ({ data }: MessageEvent<FromService>) => "done" in data && showProgress(data.done);
  serviceWorker.ready.then(() => location.reload());
  try {
    const { installing } = await serviceWorker.register("service.js");
    installing?.addEventListener("statechange", () => installing.state === "redundant" && show("not-downloaded"));
  } catch {
    show("not-downloaded");
  }
}

/** Only for the tab that owns the data, before it starts Python. */
export async function takeUpdate() {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  waiting?.postMessage("take over");
  if (waiting) await new Promise((resolve) => setTimeout(resolve, TAKE_OVER_MS));
}

/** The browser looks at each start. An app on a phone may stay open for weeks. */
export function lookForUpdates() {
  const update = async () => (await navigator.serviceWorker.getRegistration())?.update();
  document.addEventListener("visibilitychange", () => document.hidden || update().catch(() => {}));
}

navigator.serviceWorker?.addEventListener("controllerchange", () => location.reload());
