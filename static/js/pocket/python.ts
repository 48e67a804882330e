// The outer page's side of Python's worker.
import { type Answer, type Answerer, exchange, type FromPython } from "./messages.js";
import { lockName } from "./names.js";
import { folder, version } from "./places.js";
import { waiting } from "./waiting.js";

/** Why the worker is of no more use. */
export type Ending = Exclude<FromPython, "owner" | { done: unknown }>;

let worker: Worker | undefined;

/** Settles only if this tab gets the data. Gives a function that starts Python. */
export function ownTheData(onEnded: (ending: Ending) => void) {
  const own = new Worker(`${version}/python.js`, { type: "module" });
  worker = own;
  return new Promise<() => Answerer>((resolve) => {
    own.onerror = ({ message }) => onEnded({ stopped: message ?? "python.js could not be loaded." });
    own.onmessage = ({ data }: MessageEvent<FromPython>) => {
      if (data === "owner") resolve(() => startPython(own));
      else if (typeof data === "object" && "done" in data) waiting.progressed(data.done);
      else onEnded(data);
    };
  });
}

/** The tab that has the data notices, and stops its Python. */
export const takeFromOtherTab = () => navigator.locks.request(lockName(folder.href), { steal: true }, () => {});

export function stopPython() {
  worker?.terminate();
  waiting.forget();
}

/** It can be asked at once, and answers when it is up. */
function startPython(worker: Worker): Answerer {
  worker.postMessage("start");
  let isUp = false;
  return async (question) => {
    // While Python starts, the page or the kept board says so already.
    waiting.began({ isShown: isUp });
    const answer = await exchange<Answer>(worker, { ...question, headers: [...question.headers, ...hiddenHeaders()] });
    isUp = true;
    waiting.ended();
    return answer;
  };
}

/** What a browser tells a server, but no script. */
const hiddenHeaders = () => [
  ["Accept-Language", navigator.languages.join()],
  ["Cookie", `zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}`],
];

// A page that the browser keeps for Back must not keep the data from another tab.
addEventListener("pagehide", stopPython);
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
