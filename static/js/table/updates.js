// Puts the stream's boards on the page.
import { boardData, dataOf, isNewer, showBoard } from "./board.js";
import { queueChanged, waiting } from "./queue.js";
import { request } from "./requests.js";
import { boardStreamed, reconnectSoon } from "./stream.js";

// The stream's latest board, for as long as a reply could still bring an older one.
let newest = null;
let asking = false;

async function catchUp() {
  if (!newest || asking) return;
  const { query } = boardData();
  if (!isNewer(newest.data, boardData())) {
    if (!waiting.length) newest = null;
  } else if (!query) {
    showBoard(newest.html);
  } else if (!waiting.length) {
    await askForOwnBoard(query);
  }
}

// The stream's board is everyone's. A phone in the log, or half-way through a move, has its own.
async function askForOwnBoard(query) {
  const wanted = newest;
  asking = true;
  const reply = await request({ path: `?${query}` });
  asking = false;
  if (!reply?.board) return reconnectSoon();
  if (query === boardData().query && !waiting.length) {
    showBoard(reply.board);
    if (newest === wanted) newest = null;
  }
  catchUp();
}

queueChanged.listen(catchUp);
boardStreamed.listen((html) => {
  newest = { html, data: dataOf(html) };
  catchUp();
});
