// The outer page's side of Python's worker.
import { type Answer, type Answerer, exchange, type FromPython } from "./messages.js";
import { version } from "./places.js";

// After a reload, the page before takes a moment to let go.
const LETTING_GO_MS = 1000;

/** Waits for as long as another tab has it. */
export function ownTheData(onWaiting: () => void) {
  const worker = new Worker(`${version}/python.js`, { type: "module" });
  // A page that the browser keeps for Back must not keep the data from another tab.
  addEventListener("pagehide", () => worker.terminate());
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  return new Promise<Worker>((resolve, reject) => {
    const timer = setTimeout(onWaiting, LETTING_GO_MS);
    worker.onerror = ({ message }) => reject(message ?? "");
    worker.onmessage = ({ data }: MessageEvent<FromPython>) => {
      clearTimeout(timer);
      if (data === "owner") resolve(worker);
      else reject(data.stopped);
    };
  });
}

/** It can be asked at once, and answers when it is up. */
export function startPython(worker: Worker, onStopped: (reason: string) => void): Answerer {
  worker.onmessage = ({ data }: MessageEvent<FromPython>) => data !== "owner" && onStopped(data.stopped);
  worker.postMessage("start");
  return (question) => exchange<Answer>(worker, { ...question, headers: [...question.headers, ...hiddenHeaders()] });
}

/** What a browser tells a server, but not a service worker. */
const hiddenHeaders = () => [
  ["Accept-Language", navigator.languages.join()],
  ["Cookie", `zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}`],
];
