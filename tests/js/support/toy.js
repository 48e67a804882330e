// A game of drawing fruit in turn, with just enough of a server to answer the machine.
import { initialState } from "../../../static/js/table/machine/state.ts";
import { step } from "../../../static/js/table/machine.ts";

export const FRUITS = ["pear", "lime", "plum"];
const SEATS = [1, 2, 3];
const ASIDES = ["view=help", "view=one-more", "draft=fix"];

function frozen(value) {
  if (value && typeof value === "object" && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

export class Server {
  entries = [];
  run = "first";
  opened = 0;
  /** The seats that the phone enters for. */
  seats = SEATS;

  get moves() {
    return this.entries.map(({ move }) => move);
  }

  get up() {
    return (this.moves.filter((move) => /^\d/.test(move)).length % SEATS.length) + 1;
  }

  #playKeys(typed) {
    if (this.seats.includes(this.up)) {
      return [
        ...FRUITS.map((id) => ({ kind: "enter", id, move: `${this.up} ${id}`, says: id })),
        { kind: "refused", id: "rotten", move: "rotten" },
        { kind: "dim", id: "dim", why: "Not now." },
        { kind: "open", id: "digit", draft: `${this.up} ${typed}7`, number: {} },
      ];
    }
    const [own, ...more] = this.seats;
    return own && !more.length ? FRUITS.map((id) => ({ kind: "early", id, move: `${own} ${id}` })) : [];
  }

  board(address = "") {
    const fields = new URLSearchParams(address);
    const [draft, last] = [fields.get("draft") ?? "", this.entries.at(-1)];
    const fits = draft.startsWith(`${this.up} `);
    const aside = ASIDES.find((each) => address.startsWith(each));
    const query = aside ?? (fits ? `${new URLSearchParams({ draft })}` : "");
    const ask = last?.move === "undo" && { repeats: last.id, ask: "view=one-more" };
    const keys = [
      ...(aside ? [{ kind: "go", id: "game", query: "" }] : this.#playKeys(fits ? draft.slice(2) : "")),
      { kind: "rewind", id: "undo", path: `undo?entry=${this.entries.length}`, says: "Undo", ...ask },
      { kind: "go", id: "help", query: "view=help" },
      { kind: "open", id: "fix", draft: "fix", corrects: true },
    ];
    const { run, opened, entries, seats } = this;
    return {
      ...{ run, opened, version: entries.length, mark: "", query, html: `${run} ${entries.length} ${query}` },
      ...{ aside: Boolean(aside), halfEntered: fits, overtaken: Boolean(draft) && !query },
      keysFor: this.up,
      duty: ["watch", "own"][seats.length] ?? "score",
      elsewhere: SEATS.filter((seat) => !seats.includes(seat)),
      recent: entries.map(({ id }, n) => ({ version: n + 1, id })).slice(-2),
      keys: Object.fromEntries(keys.map((key) => [key.id, key])),
    };
  }

  /** As another phone would: a fruit for whoever is up, or any other entry. */
  enter(what) {
    const move = FRUITS.includes(what) ? `${this.up} ${what}` : what;
    this.entries.push({ id: `other.${this.entries.length}`, move });
  }

  answer({ path, form }) {
    if (!form) return { status: 200, board: this.board(path.slice(1)) };
    const reply = (status, remark) => ({ status, remark, board: this.board() });
    if (this.entries.some(({ id }) => id === form.id)) return reply(200);
    const move = form.move ?? "undo";
    const isOthersTurn = (entry) => this.seats.length === 1 && entry.move[0] !== move[0];
    const unseen = this.entries.slice(form.seen).filter(({ id }) => !form.follows.split(" ").includes(id));
    const clash = unseen.find((entry) => !isOthersTurn(entry));
    if (clash) return clash.move === move ? reply(200, { doneBy: clash.id }) : reply(409, { reason: "Stale." });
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

  constructor(seats = SEATS) {
    this.server = Object.assign(new Server(), { seats });
    this.state = initialState("mine", "first", this.server.board());
  }

  get held() {
    return this.state.held.map(({ key, why }) => (why ? `${key.id}: ${why.reason ?? why}` : key.id));
  }

  get underWay() {
    return this.#requests.filter(({ type }) => type === "send").length;
  }

  get news() {
    return this.got("tell").map(({ news }) => news);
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
    if (!request) return this;
    const call = request.call ?? { path: `?${request.draft.query}` };
    const reply = fate === "request lost" ? null : this.server.answer(call);
    const came = fate === "answered" ? reply : null;
    return this.dispatch(request.call ? { type: "answer", reply: came } : { type: "refreshed", board: came?.board });
  }

  flush() {
    this.isSlow = false;
    while (this.#requests.length) this.deliver();
    return this;
  }

  /** `place` is the key whose spot is touched. */
  tap(id, afterMs = 1000, place = id) {
    this.now += afterMs;
    const spot = [[...place].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) * 50, 0];
    return this.dispatch({ type: "touch", spot, key: this.state.shown.keys[id], words: id });
  }

  says(verdict) {
    return this.dispatch({ type: "verdict", verdict });
  }

  /** Another phone enters this, and the stream brings it. */
  hears(what) {
    this.server.enter(what);
    return this.dispatch({ type: "streamed", board: this.server.board() });
  }

  /** A new page, with what the old one has kept. */
  reopens(kept = {}) {
    const { waiting, early, held, drafts } = { ...this.state, ...kept };
    this.#requests = [];
    this.state = initialState("mine", "second", this.server.board(), { waiting, early, held, drafts });
    return this.dispatch({ type: "start" });
  }

  got(type) {
    return this.effects.filter((effect) => effect.type === type);
  }
}
