// The pocket edition's worker, in which Python runs. It owns the data until it ends, or another tab takes over.
import type { FromPython, Question } from "./pocket/messages.js";
import { lockName } from "./pocket/names.js";
import { Unopened } from "./pocket/python/app.js";
import { loadPython } from "./pocket/python/loading.js";
import { folder } from "./pocket/python/places.js";
import { serve } from "./pocket/python/serving.js";

// After a reload, the page before takes a moment to let go.
const LETTING_GO_MS = 2000;

const tell = (message: FromPython) => postMessage(message);

function stop(error: unknown) {
  // A traceback's last line says what went wrong.
  const reason = `${error}`.trim().split("\n").at(-1) ?? "";
  tell(error instanceof Unopened ? "unopened" : { stopped: reason });
}

/** The request fails if another tab keeps the lock, or takes it later. */
function ownTheData() {
  const holdForEver = () => new Promise(() => tell("owner"));
  navigator.locks
    .request(lockName(folder), { signal: AbortSignal.timeout(LETTING_GO_MS) }, holdForEver)
    .catch((error) => (["TimeoutError", "AbortError"].includes(error.name) ? tell("elsewhere") : stop(error)));
}

/** One request at a time, so that none can see what another has not yet saved. */
function start() {
  let turn = loadPython().then((pyodide) => serve(pyodide, (done) => tell({ done })));
  turn.catch(stop);
  addEventListener("message", ({ data, ports: [port] }: MessageEvent<Question>) => {
    turn = turn.then(async (answer) => {
      port?.postMessage(await answer(data));
      return answer;
    });
    turn.catch(stop);
  });
}

ownTheData();
addEventListener("message", start, { once: true });
