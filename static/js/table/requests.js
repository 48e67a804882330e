// Requests that are answered with a board. Callers make one at a time.
import { htmx } from "../lib/htmx.js";
import { tablePath } from "./board.js";

const TURN_POLL_MS = 50;

let busy = false;

export const isBusy = () => busy;

export function whenNotBusy(action) {
  if (busy) setTimeout(whenNotBusy, TURN_POLL_MS, action);
  else action();
}

// Resolves to the status of the reply, or 0 if none came.
export async function requestBoard(method, path, values) {
  let status = 0;
  const noteStatus = ({ detail: { ctx } }) => {
    if (ctx.sourceElement === document.body && ctx.text !== undefined) status = ctx.response.status;
  };
  busy = true;
  document.addEventListener("htmx:after:request", noteStatus);
  try {
    await htmx.ajax(method, tablePath + path, { target: "#board", swap: "outerMorph", values });
  } finally {
    document.removeEventListener("htmx:after:request", noteStatus);
    busy = false;
  }
  return status;
}

export function abortRequest() {
  if (busy) htmx.trigger(document.body, "htmx:abort");
}
