// Puts the stream's boards on the page, between this phone's own requests.
import { htmx } from "../lib/htmx.js";
import { createSignal } from "../lib/signal.js";
import { boardData, boardElement } from "./board.js";
import { hasUnsavedTap } from "./outbox.js";
import { isBusy, requestBoard } from "./requests.js";
import { boardStreamed, reconnectSoon } from "./stream.js";

// The newest board from the stream, until it can be shown.
let pendingBoard = null;

// The board is current, and no request is under way.
export const caughtUp = createSignal();

// Other phones' entries need not wait for this one's tap to be answered.
const mayUpdate = () => !isBusy() || (hasUnsavedTap() && !boardData().query);

// The stream's board is everyone's. A phone in the log, or half-way through a move, asks for its own.
export async function catchUp() {
  while (pendingBoard && mayUpdate()) {
    const text = pendingBoard;
    pendingBoard = null;
    const { query } = boardData();
    if (!query) {
      await htmx.swap({ text, target: boardElement(), swap: "outerMorph", sourceElement: document.body });
    } else if ((await requestBoard("GET", `?${query}`)) !== 200) {
      reconnectSoon();
    }
  }
  if (!isBusy()) caughtUp.emit();
}

boardStreamed.listen((html) => {
  pendingBoard = html;
  catchUp();
});
