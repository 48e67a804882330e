import assert from "node:assert/strict";

const LONGEST_GAME_MS = 2 * 3600_000;

/** A fake clock. A real request takes no time on it, so a seed always gives the same game. */
export class Clock {
  now = 0;
  #due = [];
  #waiters = [];

  /** Nothing else happens until `action` has finished. */
  after(ms, action) {
    const at = this.now + ms;
    this.#due.splice(this.#due.findLastIndex((each) => each.at <= at) + 1, 0, { at, action });
  }

  sleep(ms) {
    return new Promise((resolve) => this.after(ms, resolve));
  }

  until(isTrue) {
    return new Promise((resolve) => this.#waiters.push({ isTrue, resolve }));
  }

  /** Starts a task that sleeps and waits on this clock. If it throws, so does `run`. */
  start(task) {
    task().catch((error) => this.#due.unshift({ at: this.now, action: () => Promise.reject(error) }));
  }

  /** Until nothing more can happen. */
  async run(isOver) {
    for (;;) {
      // Whoever has just been woken goes on to their next wait.
      await new Promise(setImmediate);
      const ready = this.#waiters.findIndex(({ isTrue }) => isTrue());
      if (ready >= 0) {
        this.#waiters.splice(ready, 1)[0].resolve();
      } else if (this.#due.length > 0 && this.now < LONGEST_GAME_MS) {
        const { at, action } = this.#due.shift();
        this.now = at;
        await action();
      } else {
        return assert(isOver(), "The game is stuck.");
      }
    }
  }
}
