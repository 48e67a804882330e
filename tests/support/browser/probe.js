// Runs before a page's own scripts. It watches them from outside, and controls their time.
window.probe = (() => {
  let requests = 0;
  let awaitingClick = false;

  // It moves only when told, so that no test depends on the machine's speed.
  let now = 0;
  performance.now = () => now;
  const stamps = new WeakMap();
  const realStamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      if (!stamps.has(this)) stamps.set(this, now);
      return stamps.get(this);
    },
  });
  addEventListener("pointerdown", (event) => event.timeStamp, true);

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
  let isCut = false;
  window.EventSource = class extends EventSource {
    constructor(address) {
      super(isCut ? "/nowhere" : address);
      streams.push(this);
    }
  };

  // A click comes a moment after the touch has ended.
  for (const type of ["pointerdown", "pointercancel", "click"]) {
    addEventListener(type, () => (awaitingClick = type === "pointerdown"), true);
  }
  let gate, openGate;
  let realFetch = fetch.bind(window);
  // The pocket edition puts its own in place.
  Object.defineProperty(window, "fetch", { get: () => watchedFetch, set: (own) => (realFetch = own) });
  const watchedFetch = async (...given) => {
    requests += 1;
    try {
      await gate;
      const response = await realFetch(...given);
      const text = await response.clone().text();
      return Object.assign(response, { text: async () => text });
    } finally {
      requests -= 1;
    }
  };

  const isSettled = () => !awaitingClick && !requests && !document.querySelector(".sent");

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
    useRealTime() {
      delete performance.now;
      Object.defineProperty(Event.prototype, "timeStamp", realStamp);
    },
    holdRequests: () => void (gate = new Promise((resolve) => (openGate = resolve))),
    releaseRequests: () => openGate(),
    openStreams: () => streams.filter(({ readyState }) => readyState !== EventSource.CLOSED),
    cutStreams() {
      isCut = true;
      dispatchEvent(new Event("offline"));
    },
    passTime: (ms) => (now += ms),
    settle: () => until(isSettled, "The tap was never answered."),

    // Gives the middle of a key.
    async aim(selector) {
      // What is below the fold is morphed after the next paint, which may move the key.
      if (document.querySelector(selector)?.closest("#below")) {
        await new Promise((resolve) => requestAnimationFrame(() => realSetTimeout(resolve)));
      }
      const key = await until(() => document.querySelector(selector), `No ${selector}.`);
      if (document.querySelectorAll(selector).length > 1) throw new Error(`More than one ${selector}.`);
      document.querySelector("#cheer p")?.click();
      key.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = key.getBoundingClientRect();
      if (!width || !height) throw new Error(`${selector} is hidden.`);
      return [x + width / 2, y + height / 2];
    },
  };
})();
