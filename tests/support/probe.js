// Runs before a page's own scripts. It watches them from outside, and controls their time.
window.probe = (() => {
  const requests = new Set();
  let awaitingClick = false;

  // It moves only when told, so that no test depends on the machine's speed.
  let now = 0;
  performance.now = () => now;

  const realSetTimeout = setTimeout.bind(window);
  const realClearTimeout = clearTimeout.bind(window);
  const heldTimeouts = new Map();
  let holdFromMs = Infinity;
  window.setTimeout = (action, ms = 0, ...given) => {
    const run = () => action(...given);
    const id = realSetTimeout(() => (ms < holdFromMs ? run() : heldTimeouts.set(id, run)), ms);
    return id;
  };
  window.clearTimeout = (id) => {
    heldTimeouts.delete(id);
    realClearTimeout(id);
  };

  const streams = [];
  window.EventSource = class extends EventSource {
    constructor(...given) {
      super(...given);
      streams.push(this);
    }
  };

  addEventListener("click", () => (awaitingClick = false), true);
  addEventListener("htmx:before:request", ({ detail }) => requests.add(detail.ctx), true);
  addEventListener("htmx:finally:request", ({ detail }) => requests.delete(detail.ctx), true);

  const isSettled = () =>
    !awaitingClick &&
    ![...requests].some(({ sourceElement }) => sourceElement === document.body) &&
    !document.querySelector(".sent");

  async function until(condition, failure) {
    const deadline = Date.now() + 30_000;
    while (!condition()) {
      if (Date.now() > deadline) throw new Error(failure);
      await new Promise((resolve) => realSetTimeout(resolve, 5));
    }
    return condition();
  }

  return {
    holdTimeouts: (fromMs) => (holdFromMs = Math.min(holdFromMs, fromMs)),
    releaseTimeouts() {
      holdFromMs = Infinity;
      heldTimeouts.forEach((run) => run());
      heldTimeouts.clear();
    },
    openStreams: () => streams.filter(({ readyState }) => readyState !== EventSource.CLOSED),
    passTime: (ms) => (now += ms),
    settle: () => until(isSettled, "The tap was never answered."),

    // Gives the middle of a key that is about to be touched.
    async aim(selector) {
      const key = await until(() => document.querySelector(selector), `No ${selector}.`);
      if (document.querySelectorAll(selector).length > 1) throw new Error(`More than one ${selector}.`);
      key.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = key.getBoundingClientRect();
      if (!width || !height) throw new Error(`${selector} is hidden.`);
      awaitingClick = true;
      return [x + width / 2, y + height / 2];
    },
  };
})();
