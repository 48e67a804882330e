import { touch } from "./finger.js";
import { isAbout } from "./screen.js";

/** From the last look at the screen until the finger lands. */
const REACTION_MS = [100, 500];
const SHORTEST_GAP_MS = 350;
const LONGEST_GAP_MS = 10_000;

/**
 * Someone who reaches for their phone at every card, and taps it if their screen asks for it.
 *
 * They know the real cards and their own screen. That includes which cards it has, as the hands, the foot
 * and the log tell. They know nothing of other phones, of the line, or of what the server has by now.
 */
export class Person {
  /** A change of duty that they mean to make: a key, and the menu that has it. */
  errand;
  /** The card that they are in the middle of, with the keys that are left. */
  #begun;
  /** The cards that they have tapped since their phone last had nothing on its way. */
  #onTheirWay = new Set();
  /** They left a card half entered, or named a player, so they wait to see what comes of it. */
  #isUnsure = false;

  /**
   * A brisk person taps ahead of the answers. Of the facts that are no one phone's, an eager person taps those
   * that their screen asks for, and the reporter sees to all. One who helps brings up any fact, even another player's.
   */
  constructor(world, phone, { isBrisk, isEager, isReporter, helps }) {
    Object.assign(this, { world, phone, isBrisk, isEager, isReporter, helps });
  }

  async play() {
    const { clock, chance } = this.world;
    for (;;) {
      await clock.until(() => this.#look());
      const reaction = chance.between(...REACTION_MS);
      await clock.sleep(Math.max(0, gapBetweenTaps(chance, this.isBrisk) - reaction));
      const act = this.#look();
      await clock.sleep(reaction);
      act?.();
    }
  }

  /** What they would do now, if anything. */
  #look() {
    const { screen } = this.phone;
    if (screen) this.#takeIn(screen);
    if (!screen || (screen.isBusy && this.#isUnsure)) return undefined;
    if (screen.held.length > 0) return this.#answerList(screen);
    if (this.#begun) return this.#goOn(screen);
    if (this.errand) return screen.isBusy ? undefined : this.#runErrand(screen);
    return screen.isBusy ? this.#beginAhead(screen) : this.#begin(screen);
  }

  #takeIn(screen) {
    if (this.#begun && this.#isInVain(screen)) {
      this.#begun = undefined;
      this.#isUnsure = true;
    }
    if (!screen.isBusy) {
      this.#onTheirWay.clear();
      this.#isUnsure = false;
    }
  }

  #isInVain(screen) {
    const { card, keys } = this.#begun;
    if (screen.held.length > 0 || this.#cardsOn(screen).has(card)) return true;
    return !screen.isBusy && !isAbout(screen.key(keys[0]), card);
  }

  #cardsOn(screen) {
    return this.world.record.cardsAt(screen.board.version);
  }

  /** The played cards that are neither on their screen nor on their way, in order. */
  #missing(screen) {
    const shown = this.#cardsOn(screen);
    return this.world.cards.filter((card) => card.isPlayed && !shown.has(card) && !this.#onTheirWay.has(card));
  }

  /** Those of them that could be entered next. */
  #due(screen) {
    const missing = this.#missing(screen);
    return missing.filter((card) => !missing.some((other) => card.earlier.includes(other)));
  }

  #begin(screen) {
    if (screen.showsEarlyKeys) return this.#beginEarly(screen);
    const due = this.#due(screen).filter((card) => this.isEager || this.isReporter || !card.isForAnyone);
    const isLeftOver = screen.backKey && screen.board.query && !due.some(({ topic }) => topic === screen.draft);
    if (isLeftOver) return this.#tap(screen, screen.backKey.id);

    const asked = due.find((card) => isAbout(screen.key(card.keys[0]), card));
    if (asked) return this.#enter(screen, asked, asked.keys);
    const toBringUp = due.find((card) => this.#wouldBringUp(screen, card));
    if (!toBringUp) return undefined;
    // Whoever has played a Draw names the player, whose own phone may then enter the card.
    if (screen.key(toBringUp.via).chooses) return this.#name(screen, toBringUp);
    return this.#enter(screen, toBringUp, [toBringUp.via, ...toBringUp.keys]);
  }

  #wouldBringUp(screen, card) {
    const key = screen.key(card.via);
    if (!key) return false;
    if (key.chooses) return !screen.saysWhoDraws(card.seat);
    if (this.helps && !card.isNextThing) return true;
    return card.isForAnyone ? this.isReporter : screen.entersFor(card.seat);
  }

  /** They know what their phone will ask next, and do not wait to see it. */
  #beginAhead(screen) {
    if (screen.showsEarlyKeys) return this.#beginEarly(screen);
    if (!this.isBrisk || this.#onTheirWay.size === 0) return undefined;
    const card = this.#due(screen).find((each) => this.#willBeAsked(screen, each));
    return card?.isExpected ? this.#enter(screen, card, card.keys) : undefined;
  }

  #willBeAsked(screen, { isForAnyone, via, seat }) {
    if (!isForAnyone) return screen.entersFor(seat);
    // Only the scorekeeper is asked for a market. Other phones have a key that leads to it.
    return (this.isEager || this.isReporter) && (!via || screen.entersFor(null));
  }

  #beginEarly(screen) {
    // Nobody plays on past a Stop that their screen does not have: it can undo a card whose turn is over.
    const card = this.#missing(screen).find(({ seat, topic }) => screen.entersFor(seat) || topic.endsWith("stop"));
    return card?.beginsTurn ? this.#enter(screen, card, card.keys) : undefined;
  }

  #goOn(screen) {
    const { card, keys } = this.#begun;
    return screen.isBusy && !this.isBrisk ? undefined : this.#enter(screen, card, keys);
  }

  #enter(screen, card, [id, ...rest]) {
    return this.#tap(screen, id, card, () => {
      this.#begun = rest.length > 0 ? { card, keys: rest } : undefined;
      if (rest.length === 0) this.#onTheirWay.add(card);
    });
  }

  #name(screen, card) {
    return this.#tap(screen, card.via, card, () => {
      this.#isUnsure = true;
    });
  }

  /** A key that is not there yet, or is shut, is waited for. */
  #tap(screen, id, card, onTaken) {
    if (!screen.key(id) || screen.isShut(id)) return undefined;
    return () => {
      if (touch(this.phone, screen, id, card)) onTaken?.();
    };
  }

  /** They take the list's offer if it is the right card. Otherwise they clear it, and go by the board. */
  #answerList(screen) {
    if (screen.isBusy) return undefined;
    const [tap, ...behind] = screen.held;
    const offer = screen.board.keys[tap.key.id];
    const card = this.#due(screen).find(({ line }) => offer?.kind === "enter" && offer.move === line);
    if (!card || behind.length > 0) return () => this.phone.dispatch({ type: "verdict", verdict: "discard" });
    return () => {
      const isStillOffered = ["enter", "open"].includes(this.phone.screen?.board.keys[tap.key.id]?.kind);
      if (isStillOffered) this.phone.dispatch({ type: "verdict", verdict: "again" }, card);
    };
  }

  #runErrand(screen) {
    const { id, menu } = this.errand;
    const done = () => {
      this.errand = undefined;
    };
    if (screen.key(id)?.kind === "post") return this.#tap(screen, id, undefined, done);
    if (screen.board.query === menu) return done;
    return () => this.phone.dispatch({ type: "go", query: menu });
  }
}

export function gapBetweenTaps(chance, isBrisk) {
  const longest = chance.oneIn(isBrisk ? 20 : 5) ? LONGEST_GAP_MS : isBrisk ? 700 : 2500;
  return chance.between(SHORTEST_GAP_MS, longest);
}
