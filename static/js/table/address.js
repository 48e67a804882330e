// Keeps the address in step with the board, so that a half-made move survives a reload.
import { afterSwap, boardData, tablePath } from "./board.js";
import { enqueue } from "./queue.js";

function writeAddress() {
  const { query } = boardData();
  const address = tablePath + (query && `?${query}`);
  if (address === location.pathname + location.search) return;
  // All screens off the main board share one entry in the history, so that Back returns to it.
  if (query && !location.search && !history.state?.aside) history.pushState({ aside: true }, "", address);
  else history.replaceState(history.state, "", address);
}

afterSwap.listen(writeAddress);
writeAddress();
addEventListener("popstate", () => enqueue({ key: "", go: location.search.slice(1), words: _("Back"), movesOn: true }));
