import assert from "node:assert/strict";
import { isAbout } from "./screen.js";

const onTheirWay = ({ waiting, early }) => [...waiting, ...early];
const isAmong = (taps, id) => taps.some((tap) => tap.id === id);

/**
 * Follows every touch to its end. A tap counts, was done already, is said to have done nothing, or is listed.
 * All but the first need a cause, and in honest play there is none.
 */
export class Ledger {
  /** Every tap, in order, by its id. */
  taps = new Map();
  #lastChangeOfDuty = { version: 0 };

  constructor(world) {
    this.world = world;
  }

  noteChangeOfDuty(version, cause) {
    this.#lastChangeOfDuty = { version, cause };
  }

  /** For one step of a phone's machine. `card` is what the person meant by its input. */
  follow(step) {
    const { before, input, after } = step;
    const ids = onTheirWay(before).map(({ id }) => id);
    if (input.type === "touch" && after.count > before.count) ids.push(this.#addTap(step));
    else if (input.type === "touch") this.#checkTouchWithoutTap(step);

    const isStillListed = ({ id }) => isAmong(after.held, id);
    if (input.type === "verdict") this.#noteVerdict(step);
    else assert(before.held.every(isStillListed), "A listed tap has vanished.");

    for (const id of ids.filter((each) => this.taps.has(each) && !isAmong(onTheirWay(after), each))) {
      const fate = this.#fateOf(id, step);
      this.taps.get(id).fate = fate;
      this.world.note(`${id}: ${fate}`);
      this.world.count(`taps ${fate}`);
    }
  }

  #addTap({ before, input: { key }, card }) {
    const { phone, page, count, shown } = before;
    const id = `${phone}.${page}.${count + 1}`;
    this.taps.set(id, { phone, key, card, seen: shown.version });
    this.world.note(`${id} taps "${key.id}" (${key.kind}) on version ${shown.version}: ${card?.line ?? "no card"}`);
    this.world.count("taps");
    if (key.kind === "early") this.world.count("taps made on the offline keys");
    else if (before.waiting.length > 0) this.world.count("taps made ahead of an answer");
    return id;
  }

  #checkTouchWithoutTap({ before, input, effects }) {
    let what = "where a key had gone";
    if (effects.some(({ news }) => news === "shut")) what = "on a shut key";
    else if (effects.some(({ type }) => type === "swallow")) what = "that were bounces";
    else assert(!input.key, `A touch on "${input.words}" did nothing, and nothing was said.`);
    this.world.note(`${before.phone} aims at "${input.words}": one of the touches ${what}`);
    this.world.count(`touches ${what}`);
  }

  #noteVerdict({ before: { phone, held, shown }, input, card }) {
    this.world.note(`${phone} answers the list: ${input.verdict}`);
    if (input.verdict === "again") Object.assign(this.taps.get(held[0].id), { card, seen: shown.version });
  }

  #fateOf(id, step) {
    const { before, input, after, effects } = step;
    if (isAmong(after.held, id)) return `listed: ${this.#causeOfList(after.held)}`;
    if (effects.some(({ news }) => news === "offline")) return "said to have done nothing: another screen, offline";
    if (effects.some(({ type, news }) => type === "say" || news === "overtaken")) {
      return `said to have done nothing: ${this.#cause(id, "did nothing")}`;
    }
    const [sent] = before.waiting;
    assert(input.type === "answer" && sent.id === id, `${id} has vanished.`);
    if (this.world.record.tapIds.has(id)) return "counted";
    if (this.#wasDoneAlready(sent, input.reply)) return `done already: ${this.#cause(id, "was done already")}`;
    assert(!sent.call.form, `${id} was answered, but is not in the record.`);

    // It was a step on the way to a move, or to another screen.
    const { card } = this.taps.get(id);
    const isAsMeant = !card || isAbout(sent.key, card) || sent.key.id === card.via;
    assert(isAsMeant, `${id} was for "${card?.line}", but opened "${sent.key.draft ?? sent.key.query}".`);
    return "counted";
  }

  #wasDoneAlready({ id, key, call }, { remark }) {
    const isRecorded = this.world.record.cards.has(this.taps.get(id).card);
    if (call.form) return remark?.doneBy !== undefined && (isRecorded || key.chooses);
    // A pad closes on a cell that has its number by now, and a basket says that it has the fruit.
    return isRecorded && (key.draft === "" || key.draft?.includes(" laid "));
  }

  /** The taps behind the first share its cause. */
  #causeOfList([{ id, why }]) {
    const first = this.taps.get(id);
    if (!first.fate?.startsWith("listed")) first.cause = this.#cause(id, `is listed (${why.reason ?? why})`);
    return first.cause;
  }

  #cause(id, whatHappened) {
    const { phone, key, card, seen } = this.taps.get(id);
    if (this.#lastChangeOfDuty.version > seen) return this.#lastChangeOfDuty.cause;

    const isOnAnotherPhone = [...this.taps.values()].some((tap) => tap.phone !== phone && tap.card === card);
    if (card && !card.isNextThing && isOnAnotherPhone) return "two phones reported one fact";

    // Each may ask this phone for something else first, and then nothing tells which the tap was for.
    const shown = this.world.record.cardsAt(seen);
    const asksOthers = (each) => !shown.has(each) && /draw (draw|rotate)$|^market/.test(each.line);
    if (key.kind === "early" && card.earlier.some(asksOthers)) return "offline keys, past a Draw, a Rotate or a market";

    return assert.fail(`${id}, for "${card?.line}", ${whatHappened} in honest play.`);
  }
}
