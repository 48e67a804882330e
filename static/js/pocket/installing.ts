// The first download, and new versions. Whenever the version changes, the page loads again.
import type { FromService } from "./messages.js";
import { isIn, show, showProgress } from "./states.js";
import { delay } from "./timers.js";

// How long the host has to send the service worker's script. The service worker watches its own downloads.
const FIRST_ANSWER_MS = 15_000;
const UPDATE_ANSWER_MS = 5000;
// The old version may still be busy with a page that has gone. Then the new one takes over later.
const TAKE_OVER_MS = 3000;

const { serviceWorker } = navigator;

/** It can be called again after it has failed. A reload would need the network. */
export async function install() {
  show("downloading");
  showProgress(0);
  serviceWorker.ready.then(() => location.reload());
  const registration = await answered(serviceWorker.register("service.js"), FIRST_ANSWER_MS);
  if (!registration || !(await finishDownload(registration))) show("not-downloaded");
}

/** Gets a newer version, if one has been published and the phone is online. */
export async function fetchUpdate() {
  const registration = await serviceWorker.getRegistration();
  if (!registration) return;
  await answered(registration.update(), UPDATE_ANSWER_MS);
  await finishDownload(registration);
}

/** Only while no Python runs on the data. */
export async function takeUpdate() {
  const waiting = (await serviceWorker.getRegistration())?.waiting;
  waiting?.postMessage("take over");
  if (waiting) await delay(TAKE_OVER_MS);
}

/** The browser looks at each start. An app on a phone may stay open for weeks. */
export function lookForUpdates() {
  const update = async () => (await serviceWorker.getRegistration())?.update();
  document.addEventListener("visibilitychange", () => document.hidden || update().catch(() => {}));
}

/** Nothing, if it fails or takes too long. */
const answered = <T>(request: Promise<T>, ms: number) => Promise.race([request.catch(() => undefined), delay(ms)]);

/** False if a download was under way, and failed. */
async function finishDownload({ installing }: ServiceWorkerRegistration) {
  if (!installing) return true;
  show("downloading");
  serviceWorker.onmessage = ({ data }: MessageEvent<FromService>) => "done" in data && showProgress(data.done);
  while (["parsed", "installing"].includes(installing.state))
    await new Promise((changed) => installing.addEventListener("statechange", changed, { once: true }));
  return installing.state !== "redundant";
}

// A tab that was told to wait must not start by itself, and take the data from the one in use.
serviceWorker?.addEventListener("controllerchange", () => isIn("elsewhere") || location.reload());
