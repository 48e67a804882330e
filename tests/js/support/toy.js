// A game of drawing fruit in turn, with just enough of a server to answer the machine.
import { step } from "../../../static/js/table/machine.ts";

export const FRUITS = ["pear", "lime", "plum"];
const SEATS = 3;

function frozen(value) {
  if (value && typeof value === "object" && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

export class Server {
  entries = [];

  get moves() {
    return this.entries.map(({ move }) => move);
  }

  board(query = "") {
    const [version, up] = [this.entries.length, (this.entries.length % SEATS) + 1];
    const draft = new URLSearchParams(query).get("draft") ?? "";
    // A pile can be picked on any board. Digits begin with the version that they are for.
    const fits = draft === "pile" || draft.startsWith(`${version} `);
    const keys = [
      ...FRUITS.map((id) => ({ kind: "enter", id, move: `${up} ${id}`, says: id, gist: id })),
      { kind: "refused", id: "rotten", move: "rotten" },
      { kind: "dim", id: "dim", why: "Not now." },
      { kind: "open", id: "digit", draft: `${version} ${fits ? `${draft.split(" ")[1]}7` : 7}`, number: {} },
      { kind: "open", id: "pile", draft: "pile" },
      { kind: "post", id: "undo", path: "undo" },
      { kind: "go", id: "help", query: "view=help" },
    ];
    const aside = query === "view=help";
    const shown = aside ? [{ kind: "go", id: "game", query: "" }] : keys;
    const own = aside || fits ? query : "";
    return {
      ...{ run: "one", version, mark: "", up, query: own, aside, html: `${version} ${own}` },
      ...{ halfEntered: fits, overtaken: Boolean(draft) && !fits },
      recent: this.entries.map(({ id, move }, n) => ({ version: n + 1, tap: id, gist: move.split(" ")[1] })),
      keys: Object.fromEntries(shown.map((key) => [key.id, key])),
    };
  }

  /** As another phone would. */
  enter(fruit) {
    this.entries.push({ id: `other${this.entries.length}`, move: this.board().keys[fruit].move });
  }

  answer({ path, form }) {
    if (!form) return { status: 200, board: this.board(path.slice(1)) };
    const reply = (status, remark) => ({ status, remark, board: this.board() });
    if (this.entries.some(({ id }) => id === form.id)) return reply(200);
    const move = form.move ?? "undo";
    const missed = this.entries.slice(form.seen).find(({ id }) => !form.follows.split(" ").includes(id));
    if (missed) return missed.move === move ? reply(200, { twin: missed.id }) : reply(409, { reason: "Stale." });
    if (move === "rotten") return reply(422, { reason: "Rotten." });
    this.entries.push({ id: form.id, move });
    return reply(200);
  }
}

export class Phone {
  now = 0;
  effects = [];
  /** While this is set, requests wait. */
  isSlow = false;
  #requests = [];

  constructor(server = new Server(), me = null) {
    this.server = server;
    this.state = { page: "mine", count: 0, me, board: server.board() };
    Object.assign(this.state, { earlier: [], heard: [], waiting: [], held: [], parked: [] });
  }

  get held() {
    return this.state.held.map(({ key, why }) => (why ? `${key.id}: ${why.reason ?? why}` : key.id));
  }

  get underWay() {
    return this.#requests.filter(({ type }) => type === "send").length;
  }

  dispatch(input) {
    // Frozen, so that a machine that changes its input throws.
    const [state, effects] = step(frozen(this.state), frozen(input), this.now);
    this.state = state;
    this.effects.push(...effects);
    this.#requests.push(...effects.filter(({ type }) => type === "send" || type === "refresh"));
    if (!this.isSlow) this.flush();
    return this;
  }

  /** `fate` is "answered", "request lost" or "reply lost". */
  deliver(fate = "answered") {
    const request = this.#requests.shift();
    if (!request) return;
    const reply = fate === "request lost" ? null : this.server.answer(request.call ?? { path: `?${request.query}` });
    const came = fate === "answered" ? reply : null;
    this.dispatch(request.call ? { type: "answer", reply: came } : { type: "refreshed", board: came?.board });
  }

  flush() {
    this.isSlow = false;
    while (this.#requests.length) this.deliver();
    return this;
  }

  /** `aimedAt` is the key that earlier boards had at that spot. */
  tap(id, afterMs = 1000, aimedAt = id) {
    this.now += afterMs;
    const spot = [[...aimedAt].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) * 50, 0];
    const was = Object.fromEntries(this.state.earlier.map(({ board }) => [board.version, { id: aimedAt, words: "" }]));
    return this.dispatch({ type: "touch", spot, key: this.state.board.keys[id], words: id, was });
  }

  /** Another phone enters this, and the stream brings it. */
  hears(fruit) {
    this.server.enter(fruit);
    return this.dispatch({ type: "streamed", board: this.server.board() });
  }

  got(type) {
    return this.effects.filter((effect) => effect.type === type);
  }
}
