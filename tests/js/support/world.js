// Phones that run the real machine against a real server, on a fake clock and a seeded, bad line.
import { step } from "../../../static/js/table/machine.ts";
import { readReply } from "../../../static/js/table/protocol.ts";
import { chance } from "./chance.js";

const ROUND_TRIPS_MS = [20, 150, 400, 800];
const LONGEST_GAME_MS = 6 * 3600_000;

export class World {
  now = 0;
  phones = [];
  #due = [];
  #waiters = [];

  constructor(url, seed) {
    this.url = url;
    this.chance = chance(seed);
  }

  after(ms, action) {
    const at = this.now + ms;
    this.#due.splice(this.#due.findLastIndex((each) => each.at <= at) + 1, 0, { at, action });
  }

  sleep = (ms) => new Promise((resolve) => this.after(ms, resolve));
  until = (isTrue) => isTrue() || new Promise((resolve) => this.#waiters.push({ isTrue, resolve }));

  /** Moves the clock from one thing to the next. A real request takes no time on it. */
  async run(people) {
    let isOver = false;
    const played = people().finally(() => {
      isOver = true;
    });
    played.catch(() => {});
    for (;;) {
      await new Promise(setImmediate);
      const ready = this.#waiters.findIndex(({ isTrue }) => isTrue());
      if (isOver) return played;
      if (ready >= 0) this.#waiters.splice(ready, 1)[0].resolve();
      else if (!this.#due.length || this.now > LONGEST_GAME_MS) throw new Error("The game is stuck.");
      else {
        const { at, action } = this.#due.shift();
        this.now = at;
        await action();
      }
    }
  }

  /** The record's moves. */
  moves() {
    return new Promise((resolve) =>
      this.after(0, async () => {
        const record = await (await fetch(`${this.url}/record.txt`)).text();
        resolve(record.split("\n\n")[1].split("\n").filter(Boolean));
      }),
    );
  }

  async addPhone(me = null) {
    const phone = new Phone(this, me);
    const { board } = await phone.request({ path: "" });
    phone.state = { page: `p${this.phones.length}`, count: 0, me, board };
    Object.assign(phone.state, { earlier: [], heard: [], waiting: [], held: [], parked: [] });
    this.phones.push(phone);
    return phone;
  }
}

class Phone {
  /** When the board on show came. */
  shownAt = -Infinity;
  said = [];
  #outage = [0, 0];
  #streamedAt = 0;

  constructor(world, me) {
    Object.assign(this, { world, me, roundTrip: world.chance.pick(ROUND_TRIPS_MS) });
  }

  get isIdle() {
    return !this.state.waiting.length && !this.state.newest;
  }

  /** Each key keeps its place, and one that has gone leaves it to another. */
  touch(id) {
    const { board, earlier } = this.state;
    const spot = [[...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1e9, 0) * 50, 0];
    const key = board.keys[id] ?? this.world.chance.pick(Object.values(board.keys));
    const was = Object.fromEntries(earlier.map(({ board }) => [board.version, { id, words: id }]));
    this.dispatch({ type: "touch", spot, key, words: id, was });
  }

  dispatch(input) {
    const [state, effects] = step(this.state, input, this.world.now);
    this.state = state;
    for (const effect of effects) {
      if (effect.type === "show") this.shownAt = this.world.now;
      if (effect.type === "say") this.said.push(effect.text);
      if (effect.type === "send") this.#carry(effect.call, (reply) => ({ type: "answer", reply }));
      if (effect.type === "refresh") {
        this.#carry({ path: `?${effect.query}` }, (reply) => ({ type: "refreshed", board: reply?.board }));
      }
    }
  }

  async request({ path, form }) {
    const headers = { "HX-Request": "true", "Accept-Encoding": "identity", Cookie: `me=${this.me}` };
    const post = form && { method: "POST", body: new URLSearchParams(form) };
    const response = await fetch(this.world.url + path, { headers, ...post });
    return readReply(response.status, await response.text());
  }

  #oneWay = () => (this.roundTrip / 2) * this.world.chance.between(0.7, 1.6);

  /** For how much longer the line is dead. It drops out for 1 to 8 s, about twice a minute. */
  #deadFor() {
    const { now, chance } = this.world;
    while (this.#outage[1] <= now) {
      const start = this.#outage[1] + chance.between(2000, 50_000);
      this.#outage = [start, start + chance.between(1000, 8000)];
    }
    return this.#outage[0] <= now ? this.#outage[1] - now : 0;
  }

  #carry(call, asInput) {
    const { world } = this;
    // At once without Wi-Fi, and after the timeout on a silent line.
    const fail = () => world.after(world.chance.pick([500, 500, 5500]), () => this.dispatch(asInput(null)));
    world.after(this.#oneWay(), async () => {
      if (this.#deadFor()) return fail();
      const reply = await this.request(call);
      if (call.form) for (const phone of world.phones) await phone.#stream();
      world.after(this.#oneWay(), () => (this.#deadFor() ? fail() : this.dispatch(asInput(reply))));
    });
  }

  async #stream() {
    const { world } = this;
    const { board } = await this.request({ path: "" });
    this.#streamedAt = Math.max(this.#streamedAt, world.now + this.#oneWay());
    world.after(this.#streamedAt - world.now, () => {
      if (this.#deadFor()) world.after(this.#deadFor() + 500, () => this.#stream());
      else this.dispatch({ type: "streamed", board });
    });
  }
}
