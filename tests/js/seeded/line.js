// As in static/js/table/network.ts.
const RETRY_MS = 500;
const TIMEOUT_MS = 5000;
const BLIP_MS = 800;
const SILENCE_MS = 7000;

const ROUND_TRIPS_MS = [20, 150, 400, 800];

/** One phone's bad Wi-Fi: slow, with requests that are held up, and with dropouts. */
export class Line {
  /** The phone says that it has no connection. */
  seemsDown = false;
  #breaks = 0;
  #streamIsFreeAt = 0;

  /** `onReturn` is called when the stream connects again. */
  constructor({ clock, chance, count }, onReturn) {
    Object.assign(this, { clock, chance, count, onReturn });
    this.roundTrip = chance.pick(ROUND_TRIPS_MS);
  }

  get isUp() {
    return this.#breaks === 0;
  }

  /** Every minute or so, and now and then for long enough to miss several turns. */
  async dropOutUntil(isOver) {
    const { clock, chance } = this;
    for (;;) {
      await clock.sleep(chance.between(2000, 70_000));
      if (isOver()) return;
      this.count("dropouts");
      await this.breakFor(chance.between(1000, chance.oneIn(3) ? 40_000 : 8000), chance.oneIn(3));
    }
  }

  /** A phone takes much longer to notice a break that is silent. */
  async breakFor(ms, isSilent = false) {
    this.#breaks += 1;
    this.clock.after(BLIP_MS + (isSilent ? SILENCE_MS : 0), () => {
      this.seemsDown ||= !this.isUp;
    });
    await this.clock.sleep(ms);
    this.#breaks -= 1;
    this.clock.after(this.chance.between(0, RETRY_MS), async () => {
      if (!this.isUp) return;
      this.seemsDown = false;
      await this.onReturn();
    });
  }

  /** `serve` runs when the request arrives, if it does. `onAnswer` runs once, with null if none came in time. */
  request(serve, onAnswer) {
    const { clock, chance } = this;
    let isOver = false;
    const finish = (reply) => {
      if (isOver) return;
      isOver = true;
      onAnswer(reply);
    };
    clock.after(TIMEOUT_MS + RETRY_MS, () => finish(null));
    if (!this.isUp) return clock.after(this.seemsDown ? RETRY_MS : TIMEOUT_MS, () => finish(null));

    const delay = chance.oneIn(25) ? chance.between(1000, 15_000) : 0;
    clock.after(delay + this.#oneWay(), async () => {
      if (!this.isUp) return;
      if (isOver) this.count("requests that arrived after their resend began");
      const reply = await serve();
      if (reply) clock.after(this.#oneWay(), () => this.isUp && finish(reply));
    });
  }

  /** Events keep their order. Those that a break swallows are made up for by `onReturn`. */
  stream(onArrival) {
    const { clock } = this;
    this.#streamIsFreeAt = Math.max(this.#streamIsFreeAt, clock.now + this.#oneWay());
    clock.after(this.#streamIsFreeAt - clock.now, () => this.isUp && onArrival());
  }

  #oneWay() {
    return (this.roundTrip / 2) * this.chance.between(0.7, 1.6);
  }
}
