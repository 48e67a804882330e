import assert from "node:assert/strict";

/** The real game's cards, with what each must come after. See tests/support/play/real_games/cards.py. */
export function realCards(listed) {
  const cards = listed.map((card) => ({ ...card, isPlayed: false }));
  for (const [place, card] of cards.entries()) {
    card.earlier = cards.slice(0, place).filter((other) => other.after < card.after || other.seat === card.seat);
  }
  return cards;
}

/** Holds the server's record against the real cards, after every change. */
export class Record {
  /** The cards in it now. */
  cards = new Set();
  /** The ids of the taps that made an entry. */
  tapIds = new Set();
  #byVersion = new Map();

  constructor(url, realCards) {
    this.url = url;
    this.realCards = realCards;
  }

  cardsAt(version) {
    return this.#byVersion.get(version) ?? new Set();
  }

  /** `board` is the server's answer to a request that may have changed something. */
  async check(board) {
    if (this.#byVersion.has(board.version)) return;
    for (const { id } of board.recent) this.tapIds.add(id);
    const text = await (await fetch(`${this.url}/record.txt`)).text();
    const lines = (text.split("\n\n")[1] ?? "").split("\n").filter(Boolean);
    const cards = new Set();
    for (const line of lines) cards.add(this.#cardFor(line, cards));
    const gone = [...this.cards].find((card) => !cards.has(card));
    assert(!gone, `"${gone?.line}" has gone from the record.`);
    this.cards = cards;
    this.#byVersion.set(board.version, cards);
  }

  #cardFor(line, before) {
    const mayBeNext = (card) => card.isPlayed && !before.has(card) && card.earlier.every((each) => before.has(each));
    const possible = this.realCards.filter(mayBeNext);
    const card = possible.find((each) => each.line === line);
    assert(card, `"${line}" is recorded, but what was played is: ${possible.map((each) => each.line).join("; ")}`);
    return card;
  }
}
