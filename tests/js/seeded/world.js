import { chance } from "../support/chance.js";
import { Clock } from "./clock.js";
import { Ledger } from "./ledger.js";
import { Phone } from "./phone.js";
import { Record, realCards } from "./record.js";

const NAMES = ["Ana", "Ben", "Cy", "Di", "Eve"];
const MOST_CARDS_AHEAD = 6;

function kindOfTakeOver(path) {
  if (path.includes("duty=own")) return "enter my own cards";
  return path.includes("also-for") ? "enter for a player" : "keep score instead";
}

/** One table: its real cards, its phones, and the server as they meet it. */
export class World {
  clock = new Clock();
  ledger = new Ledger(this);
  counts = {};
  story = [];
  #version = 0;
  #entries = [];
  #hasScorekeeper = false;
  #postsUntilKill = Infinity;

  constructor({ url, cards, seed, phones, server }) {
    Object.assign(this, { url, server, chance: chance(seed), cards: realCards(cards) });
    this.record = new Record(url, this.cards);
    this.phones = NAMES.slice(0, phones).map((name) => new Phone(this, name));
  }

  count = (name) => {
    this.counts[name] = (this.counts[name] ?? 0) + 1;
  };

  /** For the report of a fault. */
  note(text) {
    this.story.push(`${(this.clock.now / 1000).toFixed(2)} s  ${text}`);
  }

  get isRecorded() {
    return this.record.cards.size === this.cards.length;
  }

  /** Every phone is on and up to date, with nothing on its way and nothing listed. */
  get isSettled() {
    const isSettled = (screen) => screen?.board.version >= this.#version && !screen.isBusy && !screen.held.length;
    return this.phones.every(({ screen }) => isSettled(screen));
  }

  /** How many of a phone's taps had made an entry by that version. */
  entriesBy(name, version) {
    return this.#entries.filter((entry) => entry.version <= version && entry.tapId.startsWith(`${name}.`)).length;
  }

  /** The table does not wait for the phones, unless all of them are far behind. */
  async playCards() {
    const { clock, chance, cards } = this;
    for (const { line } of this.phones) clock.start(() => line.dropOutUntil(() => this.isRecorded));
    this.#postsUntilKill = Math.ceil(chance.between(0, cards.length));
    for (const [place, card] of cards.entries()) {
      if (card.after === place) {
        await clock.until(() => place - this.record.cards.size < MOST_CARDS_AHEAD);
        await clock.sleep(chance.between(350, chance.oneIn(4) ? 10_000 : 2000));
      }
      card.isPlayed = true;
      this.count("cards");
    }
  }

  /** A request has arrived. Gives its answer, unless the server is killed just before it or just after. */
  async serve(call, fetchReply) {
    if (!call.form) return fetchReply();
    this.#postsUntilKill -= 1;
    const isFatal = this.#postsUntilKill === 0;
    if (isFatal && this.chance.oneIn(2)) return this.#killServer();

    const reply = await fetchReply();
    const { version } = reply.board;
    const isChange = version > this.#version;
    if (isChange) await this.#noteChange(call, reply.board);
    if (isFatal) return this.#killServer();
    if (isChange) for (const phone of this.phones) await phone.streamBoard();
    return reply;
  }

  async #noteChange({ path, form }, board) {
    this.#version = board.version;
    this.#entries.push({ version: board.version, tapId: form.id });
    this.note(`version ${board.version} is ${form.id}: ${form.move ?? path}`);
    if (path.startsWith("/duty")) {
      this.ledger.noteChangeOfDuty(board.version, "a take-over");
      if (this.cards[0].isPlayed) this.count(`take-overs: ${kindOfTakeOver(path)}`);
    } else if (board.duty === "score" && !this.#hasScorekeeper) {
      this.ledger.noteChangeOfDuty(board.version, "another phone was the first to enter");
    }
    this.#hasScorekeeper ||= board.duty === "score";
    await this.record.check(board);
  }

  async #killServer() {
    this.note("the server is killed");
    this.count("server kills");
    await this.server.kill();
    const downFor = this.chance.between(2000, 20_000);
    for (const { line } of this.phones) line.breakFor(downFor);
  }
}
