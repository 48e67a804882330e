/** Whether a key answers the question that this card is the answer to: "2 draw", say. */
export function isAbout(key, card) {
  return key?.move === card.line || `${key?.move ?? key?.draft} `.startsWith(`${card.topic} `);
}

/** What a person can see of their phone at one moment. See static/js/table/view.ts. */
export class Screen {
  constructor({ shown, waiting, early, held, isStalled }, streamIsDown, isShut) {
    this.board = shown;
    this.held = held;
    /** The foot says "On its way", "Not saved yet" or "Waits for your turn". */
    this.isBusy = waiting.length + early.length > 0;
    this.isOffline = streamIsDown || (isStalled && waiting.length > 0);
    this.isShut = isShut;
  }

  /** The keys for a player's next turn show only with no connection, and then in place of the others. */
  get showsEarlyKeys() {
    return this.isOffline && this.board.keys.sell?.kind === "early";
  }

  key(id) {
    const key = this.board.keys[id];
    return key && (key.kind === "early") === Boolean(this.showsEarlyKeys) ? key : undefined;
  }

  get keys() {
    return Object.values(this.board.keys).filter(({ id }) => this.key(id));
  }

  get backKey() {
    return this.key("back") ?? this.key("go ");
  }

  get draft() {
    return new URLSearchParams(this.board.query).get("draft") ?? "";
  }

  /** Whether the heading has this player as the one to draw. */
  saysWhoDraws(seat) {
    const { html } = this.board;
    return html.match(/class="turn s(\d)/)?.[1] === `${seat}` && !html.includes("Who has to draw");
  }

  /** As the top bar says. A card with no seat is the scorekeeper's. */
  entersFor(seat) {
    const { duty = "score", elsewhere = [] } = this.board;
    return seat === null ? duty === "score" : !elsewhere.includes(seat);
  }
}
