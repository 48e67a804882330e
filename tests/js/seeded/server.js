/** The real server, which many games use at once. Each has its own clock, so it can wait for the others. */
export class SharedServer {
  #games;
  #killAndRestart;
  #waiting = [];

  constructor(games, killAndRestart) {
    this.#games = games;
    this.#killAndRestart = killAndRestart;
  }

  /** Resolves once it is back. One kill serves all games, each at the moment that its own seed chose. */
  kill() {
    return new Promise((resolve) => {
      this.#waiting.push(resolve);
      this.#killIfAllWait();
    });
  }

  leave() {
    this.#games -= 1;
    this.#killIfAllWait();
  }

  async #killIfAllWait() {
    if (this.#games === 0 || this.#waiting.length < this.#games) return;
    await this.#killAndRestart();
    for (const resolve of this.#waiting.splice(0)) resolve();
  }
}
