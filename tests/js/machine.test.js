import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { chance } from "./support/chance.js";
import { FRUITS, Phone } from "./support/toy.js";

const slow = (seats) => Object.assign(new Phone(seats), { isSlow: true });

function assertOutcome(phone, moves, held = []) {
  assert.deepEqual([phone.server.moves, phone.held, phone.state.waiting], [moves, held, []]);
}

describe("a tap behind others", () => {
  test("is that key on the board which they bring", () => {
    for (const phone of [new Phone(), slow()]) {
      for (const fruit of ["pear", "lime", "lime", "plum"]) phone.tap(fruit, 450);
      assertOutcome(phone.flush(), ["1 pear", "2 lime", "3 lime", "1 plum"]);
    }
  });

  test("is listed, with the taps behind it, if its key has gone by then", () => {
    assertOutcome(slow().tap("help").tap("pear").tap("lime").flush(), [], ["pear: changed", "lime"]);
  });

  test("is listed if it was for a player who is now another phone's, though its key is anyone's", () => {
    const phone = slow().tap("pear").tap("lime");
    const pile = { kind: "open", id: "lime", draft: "layout lime" };
    const board = { ...phone.server.board(), html: "layout", keysFor: 0, elsewhere: [1, 2, 3], keys: { lime: pile } };
    phone.dispatch({ type: "answer", reply: { status: 200, board } });
    assert.deepEqual(phone.held, ["lime: changed"]);
  });

  test("is listed if the phone has come to enter for other players", () => {
    const phone = slow([1, 3]).tap("pear").tap("lime");
    phone.server.seats = [1, 2, 3];
    assertOutcome(phone.flush(), ["1 pear"], ["lime: changed"]);
  });

  test("counts all the same if a draft names its player", () => {
    const phone = slow().tap("digit").tap("lime");
    phone.server.seats = [1, 2];
    assertOutcome(phone.flush(), ["1 lime"]);
  });

  test("counts behind one that was done already", () => {
    const phone = slow().tap("pear").tap("lime");
    phone.server.enter("pear");
    assertOutcome(phone.flush(), ["1 pear", "2 lime"]);
  });

  test("keeps the keys still until the last of them is in", () => {
    const phone = slow().tap("pear").tap("lime").tap("plum").flush();
    assert.deepEqual(
      phone.got("show").map(({ board }) => board.version),
      [3],
    );
  });

  test("is sent until it is answered, and another screen only once", () => {
    const phone = slow().tap("help").tap("pear");
    for (const fate of ["request lost", "request lost", "reply lost"]) phone.deliver(fate);
    assertOutcome(phone.tap("help").flush(), ["1 pear"]);
    assert.deepEqual([phone.news, phone.state.board.query], [["offline", "offline"], ""]);
  });
});

describe("a bounce", () => {
  test("is a second touch on the spot within 300 ms, and the phone says so", () => {
    const phone = new Phone().tap("pear").tap("pear", 299);
    assertOutcome(phone, ["1 pear"]);
    assert.equal(phone.state.outcome, "bounced");
    assertOutcome(new Phone().tap("pear").tap("pear", 300), ["1 pear", "2 pear"]);
    assertOutcome(new Phone().tap("pear").tap("lime", 100), ["1 pear", "2 lime"]);
  });

  test("does not press what has come under the finger, nor prolong itself", () => {
    assert.equal(new Phone().tap("help").tap("game", 100, "help").state.board.query, "view=help");
    assertOutcome(new Phone().tap("pear").tap("pear", 200).tap("pear", 200), ["1 pear", "2 pear"]);
  });

  test("is never a digit", () => {
    assert.equal(new Phone().tap("digit").tap("digit", 80).state.board.query, "draft=1+77");
  });
});

describe("a key that another phone has changed", () => {
  test("is shut for a moment, and says so", () => {
    for (const key of ["lime", "undo"]) {
      const phone = new Phone().hears("pear").tap(key, 599);
      assertOutcome(phone, ["1 pear"]);
      assert.deepEqual(phone.news, ["shut"]);
      assert.ok(phone.got("shut")[0].keys.includes(key));
    }
    assertOutcome(new Phone().hears("pear").tap("lime", 600), ["1 pear", "2 lime"]);
  });

  test("is not pressed by the bounce of a touch that found it shut", () => {
    const phone = new Phone().hears("pear").tap("pear", 500).tap("pear", 200);
    assertOutcome(phone, ["1 pear"]);
    assert.deepEqual([phone.news, phone.state.outcome], [["shut"], undefined]);
  });

  test("is shut even if it only leads to another screen", () => {
    const phone = new Phone();
    phone.server.enter("take-over");
    const board = phone.server.board();
    const offer = { kind: "go", id: "own cards", query: "view=own" };
    phone.dispatch({ type: "streamed", board: { ...board, keys: { ...board.keys, "own cards": offer } } });
    assert.deepEqual(phone.tap("own cards", 599).news, ["shut"]);
  });

  test("is shut in the list too, which now offers it for someone else", () => {
    const phone = new Phone();
    phone.server.enter("plum");
    phone.tap("pear").hears("lime").says("again");
    assertOutcome(phone, ["1 plum", "2 lime"], ["pear: Stale."]);
    assert.deepEqual(phone.news, ["shut"]);
    phone.now += 600;
    assertOutcome(phone.says("again"), ["1 plum", "2 lime", "3 pear"]);
  });

  test("is shut if it went from a move that another phone has finished to this player's turn", () => {
    const phone = new Phone([2]);
    const gift = { kind: "enter", id: "lime", move: "3 give lime" };
    const draft = { ...phone.server.board(), query: "draft=3+give", halfEntered: true, keys: { lime: gift } };
    phone.state = { ...phone.state, board: draft, shown: draft };
    phone.hears("gift").hears("pear").tap("lime", 400);
    assertOutcome(phone, ["gift", "1 pear"]);
  });

  test("leaves the others open", () => {
    assertOutcome(new Phone().hears("rename").tap("lime", 10), ["rename", "1 lime"]);
  });

  test("is open at once if it was waiting for this player's turn", () => {
    assertOutcome(new Phone([2]).hears("pear").tap("pear", 10), ["1 pear", "2 pear"]);
  });

  test("is shut for longer in a new game", () => {
    const afterNewGame = (ms) => {
      const phone = new Phone();
      phone.server.opened = 1;
      return phone.hears("start").tap("pear", ms);
    };
    assertOutcome(afterNewGame(1999), ["start"]);
    assertOutcome(afterNewGame(2000), ["start", "1 pear"]);
  });
});

describe("on a player's own phone, a tap before their turn", () => {
  test("waits for that turn, also across a reload", () => {
    const phone = new Phone([3]).tap("lime").tap("plum").hears("pear").reopens();
    assertOutcome(phone, ["1 pear"]);
    assertOutcome(phone.hears("pear"), ["1 pear", "2 pear", "3 lime"]);
    assert.equal(phone.hears("pear").hears("pear").server.moves.at(-1), "3 plum");
  });

  test("is never the next player's", () => {
    const phone = slow([1]).tap("pear").deliver("request lost").tap("lime").flush();
    assertOutcome(phone, ["1 pear"]);
    assertOutcome(phone.hears("plum").hears("plum"), ["1 pear", "2 plum", "3 plum", "1 lime"]);
  });

  test("is listed if the phone had not said that it was offline", () => {
    assertOutcome(slow([1]).tap("pear").tap("pear").flush(), ["1 pear"], ["pear: changed"]);
  });

  test("is dropped when another tab has taken it back", () => {
    const phone = new Phone([2]).tap("lime").dispatch({ type: "stored elsewhere", ids: [] });
    assertOutcome(phone.hears("pear"), ["1 pear"]);
  });

  test("is what Undo takes back", () => {
    assertOutcome(new Phone([2]).tap("lime").tap("undo").tap("plum").hears("pear"), ["1 pear", "2 plum"]);
  });

  test("waits while another screen is open", () => {
    const phone = new Phone([2]).tap("lime").tap("help").hears("pear");
    assertOutcome(phone, ["1 pear"]);
    assertOutcome(phone.tap("game"), ["1 pear", "2 lime"]);
  });

  test("is no part of a move that the phone has opened for someone else", () => {
    const phone = new Phone([2]).tap("lime");
    const gift = { kind: "enter", id: "lime", move: "3 lime" };
    const board = { ...phone.server.board(), query: "draft=3+give", keys: { lime: gift } };
    phone.isSlow = true;
    phone.tap("fix").dispatch({ type: "answer", reply: { status: 200, board } });
    assert.deepEqual([phone.state.waiting, phone.state.early.length], [[], 1]);
  });

  test("is listed if its key would now begin another move", () => {
    const phone = new Phone([2]).tap("lime");
    phone.server.enter("end of round");
    const stall = { kind: "open", id: "lime", draft: "market lime" };
    phone.dispatch({ type: "streamed", board: { ...phone.server.board(), keys: { lime: stall } } });
    assertOutcome(phone, ["end of round"], ["lime: changed"]);
  });

  test("is listed once another phone has taken over, which this one says", () => {
    const phone = new Phone([2]).tap("lime");
    phone.server.seats = [];
    assertOutcome(phone.hears("take-over"), ["take-over"], ["lime: changed"]);
    assert.deepEqual(phone.news, ["taken over"]);
  });
});

describe("Undo", () => {
  test("asks first after another phone's", () => {
    const phone = new Phone().hears("pear").hears("undo").tap("undo");
    assertOutcome(phone, ["1 pear", "undo"]);
    assert.equal(phone.state.board.query, "view=one-more");
  });

  test("does not ask after its own, even on a new page", () => {
    assertOutcome(new Phone().tap("undo").tap("undo").reopens().tap("undo"), ["undo", "undo", "undo"]);
  });
});

describe("a tap that did not count", () => {
  test("holds those behind it, however quick the line", () => {
    for (const phone of [new Phone(), slow()]) {
      assertOutcome(phone.tap("rotten").tap("pear").flush(), [], ["rotten: Rotten.", "pear"]);
    }
  });

  test("frees them with each verdict", () => {
    const missed = () => {
      const phone = new Phone();
      phone.server.enter("plum");
      return phone.tap("pear").tap("lime");
    };
    assertOutcome(missed().says("again"), ["1 plum", "2 pear", "3 lime"]);
    assertOutcome(missed().says("skip"), ["1 plum", "2 lime"]);
    assertOutcome(missed().says("discard"), ["1 plum"]);
  });

  test("does not free a later one that has a reason of its own", () => {
    const twoReasons = () => {
      const phone = new Phone().tap("rotten").tap("pear");
      phone.isSlow = true;
      phone.tap("undo").server.enter("rename");
      return phone.flush();
    };
    assertOutcome(twoReasons(), ["rename"], ["rotten: Rotten.", "pear", "undo: Stale."]);
    assert.ok(twoReasons().says("again").held.includes("undo: Stale."));
    assert.equal(twoReasons().says("skip").held[0], "undo: Stale.");
  });

  test("lets other screens, corrections and Undo work, so that a mistake can be mended", () => {
    const phone = new Phone().tap("rotten").tap("help");
    assert.equal(phone.state.board.query, "view=help");
    assert.equal(phone.tap("game").tap("fix").state.board.query, "draft=fix");
    assertOutcome(phone.tap("game").tap("undo"), ["undo"], ["rotten: Rotten."]);
  });

  test("ends with its game", () => {
    const phone = new Phone().tap("rotten").tap("lime");
    phone.server.opened = 1;
    assertOutcome(phone.hears("start").tap("pear", 3000), ["start", "1 pear"]);
  });

  test("is told of if its game had ended before it arrived", () => {
    const phone = slow().tap("pear");
    phone.server.opened = 1;
    assertOutcome(phone.hears("start").flush(), ["start"]);
    assert.deepEqual(phone.news, ["game over"]);
  });

  test("says why at once if its key is dim, unless it is behind other taps: then it is listed", () => {
    const phone = new Phone().tap("dim").tap("pear");
    assert.deepEqual(phone.got("say"), [{ type: "say", text: "Not now." }]);
    assertOutcome(phone, ["1 pear"]);
    assertOutcome(slow().tap("pear").tap("dim").flush(), ["1 pear"], ["dim: Not now."]);
  });
});

describe("a half-entered move", () => {
  test("comes back after another screen or a correction, with no other board between", () => {
    for (const detour of ["help", "fix"]) {
      const phone = new Phone().tap("digit").tap(detour).tap("game");
      assert.equal(phone.state.board.query, "draft=1+7");
      assert.equal(phone.got("show").length, 3);
    }
  });

  test("comes back on a new page, even if the first try gets no answer", () => {
    const phone = slow().reopens({ drafts: [{ query: "draft=1+7", version: 0 }] });
    phone.deliver("request lost").reopens().flush();
    assert.deepEqual([phone.state.board.query, phone.state.drafts], ["draft=1+7", []]);
  });

  test("goes quietly when another phone has entered that move", () => {
    const phone = new Phone().tap("digit").hears("pear").tap("lime", 2000);
    assertOutcome(phone, ["1 pear", "2 lime"]);
    assert.deepEqual(phone.news, []);
  });

  test("then shuts the keys for long enough that its next tap is no card", () => {
    const phone = new Phone().tap("digit").hears("pear").tap("lime", 1999);
    assertOutcome(phone, ["1 pear"]);
    assert.deepEqual(phone.news, ["shut"]);
  });

  test("does not let the rest of its taps become the next player's", () => {
    const phone = slow().tap("digit").tap("lime");
    phone.server.enter("pear");
    assertOutcome(phone.flush(), ["1 pear"], ["digit: overtaken", "lime"]);
  });
});

describe("a board", () => {
  test("in a slow answer is never put over a newer one", () => {
    const phone = slow().tap("pear");
    const reply = phone.server.answer(phone.got("send")[0].call);
    phone.hears("lime").dispatch({ type: "answer", reply });
    assert.equal(phone.state.shown.version, 2);
  });

  test("that was asked for before a tap does not replace that tap's answer", () => {
    const phone = new Phone().tap("help");
    phone.isSlow = true;
    phone.hears("pear").tap("game");
    const board = phone.server.board("view=help");
    phone.dispatch({ type: "answer", reply: { status: 200, board: phone.server.board() } });
    assert.equal(phone.dispatch({ type: "refreshed", board }).state.shown.query, "");
  });

  test("from a restored backup replaces one with a higher version", () => {
    const restored = () => {
      const phone = new Phone().tap("pear").tap("lime");
      Object.assign(phone.server, { run: "second", entries: [] });
      return phone;
    };
    assert.equal(restored().hears("plum").state.shown.version, 1);
    assert.equal(restored().tap("rotten").state.shown.version, 0);
  });
});

test("whatever happens, each tap is saved once and in order, or was done already, or is listed", () => {
  for (let seed = 0; seed < 1000; seed++) {
    const random = chance(seed);
    const phone = slow();
    const [meant, dealtWith, answer] = [[], new Set(), phone.server.answer.bind(phone.server)];
    phone.server.answer = (call) => {
      const reply = answer(call);
      if (reply.remark?.doneBy) dealtWith.add(call.form.id);
      return reply;
    };
    const tap = (id) => meant.push(`mine.first.${phone.tap(id, random.between(600, 1500)).state.count}`);
    const leaveOut = () => dealtWith.add(phone.state.held[0]?.id) && phone.says("skip");
    const actions = [
      ...Array(4).fill(() => tap(random.pick(FRUITS))),
      ...Array(3).fill(() => phone.deliver()),
      () => phone.deliver(random.pick(["request lost", "reply lost"])),
      () => phone.hears(random.pick(FRUITS)),
      () => phone.server.enter(random.pick(FRUITS)),
      () => random.oneIn(3) && tap("rotten"),
      () => (random.oneIn(2) ? leaveOut() : phone.says("again")),
    ];
    for (let n = 0; n < 40; n++) {
      random.pick(actions)();
      assert.equal(phone.underWay, Math.min(1, phone.state.waiting.length), `seed ${seed}`);
    }
    const held = phone.flush().state.held.map(({ id }) => id);
    const saved = phone.server.entries.map(({ id }) => id).filter((id) => id.startsWith("mine"));
    const counted = meant.filter((id) => !dealtWith.has(id) || saved.includes(id) || held.includes(id));
    assert.deepEqual([...saved, ...held], counted, `seed ${seed}`);
  }
});
