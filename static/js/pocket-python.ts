// The pocket edition's worker, in which Python runs. It owns the data for as long as it lives.
import type { FromPython, Question } from "./pocket/messages.js";
import { loadPython } from "./pocket/python/loading.js";
import { serve } from "./pocket/python/serving.js";

const folder = new URL("..", location.href).href;
const tell = (message: FromPython) => postMessage(message);
const stop = (error: unknown) => tell({ stopped: `${error}`.trim().split("\n").at(-1) ?? "" });

navigator.locks.request(`companion ${folder}`, () => new Promise(() => tell("owner"))).catch(stop);

addEventListener("message", start, { once: true });

/** One request at a time, so that none can see what another has not yet saved. */
function start() {
  let turn = loadPython().then((pyodide) => serve(pyodide, folder));
  turn.catch(stop);
  addEventListener("message", ({ data, ports: [port] }: MessageEvent<Question>) => {
    turn = turn.then(async (answer) => {
      port?.postMessage(await answer(data));
      return answer;
    });
    turn.catch(stop);
  });
}
