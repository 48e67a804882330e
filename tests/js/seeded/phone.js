import assert from "node:assert/strict";
import { initialState } from "../../../static/js/table/machine/state.ts";
import { step } from "../../../static/js/table/machine.ts";
import { addressOf, readReply } from "../../../static/js/table/protocol.ts";
import { Line } from "./line.js";
import { Screen } from "./screen.js";

/** Runs the real machine, as static/js/table/phone.ts does in a browser. */
export class Phone {
  /** There is none while the phone is off. */
  state;
  #kept;
  #cookie;
  #pageLoads = 0;
  #shutUntil = {};

  constructor(world, name) {
    this.world = world;
    this.name = name;
    this.line = new Line(world, () => this.streamBoard());
  }

  get screen() {
    const isShut = (id) => this.world.clock.now < this.#shutUntil[id];
    return this.state && new Screen(this.state, this.line.seemsDown, isShut);
  }

  /** The first time, the server gives the phone its cookie. */
  async openPage() {
    if (!this.#cookie) {
      const page = await fetch(this.world.url);
      await page.text();
      this.#cookie = page.headers.get("Set-Cookie").split(";")[0];
    }
    const { board } = await this.#fetch({ path: "" });
    this.#pageLoads += 1;
    this.state = initialState(this.name, `page${this.#pageLoads}`, board, this.#kept);
    this.dispatch({ type: "start" });
  }

  /** What static/js/table/memory.ts stores outlasts the page. */
  switchOff() {
    const { waiting, early, held, drafts, board } = this.state;
    const isCurrent = board.halfEntered && waiting.every(({ key }) => key.kind === "go");
    const onShow = isCurrent ? [{ query: board.query, version: board.version }] : [];
    this.#kept = { waiting, early, held, drafts: [...drafts, ...onShow] };
    this.state = undefined;
  }

  /** `card` is what the person means by a touch. The machine is not told. */
  dispatch(input, card) {
    if (!this.state) return [];
    const before = this.state;
    const [after, effects] = step(before, input, this.world.clock.now);
    this.state = after;
    this.world.ledger.follow({ before, input, after, effects, card });
    for (const effect of effects) this.#carryOut(effect);
    return effects;
  }

  /** The stream sends the board that a plain request gives. */
  async streamBoard() {
    if (!this.state || !this.line.isUp) return;
    const { board } = await this.#fetch({ path: "" });
    const dispatch = this.#toThisPage();
    this.line.stream(() => dispatch({ type: "streamed", board }));
  }

  #carryOut(effect) {
    const { clock } = this.world;
    const dispatch = this.#toThisPage();
    if (effect.type === "send") {
      this.#request(effect.call, (reply) => dispatch({ type: "answer", reply }));
    } else if (effect.type === "refresh") {
      const call = { path: `?${addressOf(effect.draft)}` };
      this.#request(call, (reply) => dispatch({ type: "refreshed", board: reply?.board }));
    } else if (effect.type === "shut") {
      for (const id of effect.keys) this.#shutUntil[id] = Math.max(this.#shutUntil[id] ?? 0, clock.now + effect.ms);
      // So that whoever waits for these keys sees them open.
      clock.sleep(effect.ms);
    }
  }

  /** What was on its way to a page never reaches the next one. */
  #toThisPage() {
    const { page } = this.state;
    return (input) => this.state?.page === page && this.dispatch(input);
  }

  #request(call, onAnswer) {
    this.line.request(() => this.world.serve(call, () => this.#fetch(call)), onAnswer);
  }

  async #fetch({ path, form }) {
    const headers = { "HX-Request": "true", "Accept-Encoding": "identity", Cookie: this.#cookie };
    const post = form && { method: "POST", body: new URLSearchParams(form) };
    const response = await fetch(this.world.url + path, { headers, ...post });
    const reply = readReply(response.status, await response.text());
    assert(reply.board, `The server answered ${response.status} to "${path}", with no board.`);
    return reply;
  }
}
