import assert from "node:assert/strict";
import { test } from "node:test";
import { chance } from "./support/chance.js";
import { FRUITS, Phone, Server } from "./support/toy.js";

const slow = () => Object.assign(new Phone(), { isSlow: true });
const phoneOf = (seat) => new Phone(new Server(), seat);

function assertOutcome(phone, moves, held = []) {
  assert.deepEqual([phone.server.moves, phone.held, phone.state.waiting], [moves, held, []]);
}

test("rule 1: a tap behind others is that key on the board which they bring", () => {
  for (const phone of [new Phone(), slow()]) {
    for (const fruit of ["pear", "lime", "lime", "plum"]) phone.tap(fruit, 450);
    assertOutcome(phone.flush(), ["1 pear", "2 lime", "3 lime", "1 plum"]);
  }
});

test("rule 1: a key that has gone by then is listed, with the taps behind it", () => {
  assertOutcome(slow().tap("help").tap("pear").tap("lime").flush(), [], ["pear: changed", "lime"]);
});

test("rule 1: the waiting steps of one move belong to the board on which it was begun", () => {
  assertOutcome(slow().tap("pile").tap("lime").flush(), ["1 lime"]);
  assertOutcome(slow().tap("pile").hears("pear").tap("lime", 3000).flush(), ["1 pear"], ["lime: Stale."]);
});

test("rule 2: a second touch on the spot is a bounce for 300 ms", () => {
  assertOutcome(new Phone().tap("pear").tap("pear", 299), ["1 pear"]);
  assertOutcome(new Phone().tap("pear").tap("pear", 300), ["1 pear", "2 pear"]);
  assertOutcome(new Phone().tap("pear").tap("lime", 100), ["1 pear", "2 lime"]);
});

test("rule 2: a bounce does not press what has come under the finger, nor prolong itself", () => {
  assert.equal(new Phone().tap("help").tap("game", 100, "help").state.board.query, "view=help");
  assertOutcome(new Phone().tap("pear").tap("pear", 200).tap("pear", 200), ["1 pear", "2 pear"]);
});

test("rule 2: digits count however quick they are", () => {
  assert.equal(new Phone().tap("digit").tap("digit", 80).state.board.query, "draft=0+77");
});

test("rule 3: for 0.7 s a tap belongs to the earlier board", () => {
  assertOutcome(new Phone().hears("pear").tap("lime", 699), ["1 pear"], ["lime: Stale."]);
  assertOutcome(new Phone().hears("pear").tap("lime", 700), ["1 pear", "2 lime"]);
});

test("rule 3: it is the key that was at that spot, and what is entered already is a success", () => {
  const phone = new Phone().hears("pear").tap("plum", 400, "pear");
  assertOutcome(phone, ["1 pear"]);
  assert.equal(phone.state.doneAlready, true);
  assertOutcome(new Phone().hears("pear").tap("plum", 400, "nothing"), ["1 pear"], ["plum: changed"]);
});

test("rule 3: a tap behind one that was done already counts", () => {
  const phone = slow().tap("pear").tap("lime");
  phone.server.enter("pear");
  assertOutcome(phone.flush(), ["1 pear", "2 lime"]);
});

test("rule 3: any other card is that of the player who is now up, but Undo is not", () => {
  assertOutcome(phoneOf(2).hears("pear").tap("lime", 100), ["1 pear", "2 lime"]);
  assertOutcome(phoneOf(2).hears("pear").tap("pear", 100), ["1 pear"]);
  assertOutcome(phoneOf(2).hears("pear").tap("undo", 100), ["1 pear"], ["undo: Stale."]);
  assertOutcome(phoneOf(3).hears("pear").tap("lime", 100), ["1 pear"], ["lime: Stale."]);
});

test("rule 3: a key that is a command no longer is theirs too, but not one that took a command's place", () => {
  const phone = phoneOf(2);
  phone.state.board.keys.pile = { kind: "post", id: "pile", path: "choose" };
  assertOutcome(phone.hears("pear").tap("pile", 100), ["1 pear"]);
  assert.equal(phone.state.board.query, "draft=pile");
  assertOutcome(phoneOf(2).hears("pear").tap("lime", 100, "undo"), ["1 pear"], ["undo: Stale."]);
});

test("rule 3: after its own answer, a phone does not go back to an earlier board's keys", () => {
  assertOutcome(new Phone().hears("pear").tap("pear", 100).tap("lime", 400), ["1 pear", "2 lime"]);
});

test("rule 4: a phone asks about the same move for 2.5 s, and holds the taps behind", () => {
  assertOutcome(new Phone().hears("pear").tap("pear", 2499).tap("lime"), ["1 pear"], ["pear: question", "lime"]);
  assertOutcome(new Phone().hears("pear").tap("pear", 2500), ["1 pear", "2 pear"]);
});

test("rule 4: never on the phone of the player who is up", () => {
  assertOutcome(phoneOf(2).hears("pear").tap("pear"), ["1 pear", "2 pear"]);
  assertOutcome(phoneOf(3).hears("pear").tap("pear"), ["1 pear"], ["pear: question"]);
});

test("each answer frees the taps that were held", () => {
  const answered = (type) => new Phone().hears("pear").tap("pear").tap("lime").dispatch({ type });
  assertOutcome(answered("again"), ["1 pear", "2 pear", "3 lime"]);
  assertOutcome(answered("skip"), ["1 pear", "2 lime"]);
  assertOutcome(answered("discard"), ["1 pear"]);
});

test("no tap slides past a refused one, however quick the line", () => {
  for (const phone of [new Phone(), slow()]) {
    assertOutcome(phone.tap("rotten").tap("pear").flush(), [], ["rotten: Rotten.", "pear"]);
  }
});

test("other screens and Undo work while taps are held, so that a mistake can be mended", () => {
  const phone = new Phone().tap("rotten").tap("help");
  assert.equal(phone.state.board.query, "view=help");
  assertOutcome(phone.tap("game").tap("undo"), ["undo"], ["rotten: Rotten."]);
});

test("a dim key says why, unless it is behind other taps: then it is listed", () => {
  const phone = new Phone().tap("dim").tap("pear");
  assert.deepEqual(phone.got("say"), [{ type: "say", text: "Not now." }]);
  assertOutcome(phone, ["1 pear"]);
  assertOutcome(slow().tap("pear").tap("dim").flush(), ["1 pear"], ["dim: Not now."]);
});

test("a half-entered move comes back after another screen", () => {
  assert.equal(new Phone().tap("digit").tap("help").tap("game").state.board.query, "draft=0+7");
});

test("a half-entered move that another phone overtakes is listed, and the rest of it held", () => {
  assertOutcome(new Phone().tap("digit").hears("pear").tap("lime"), ["1 pear"], [": overtaken", "lime"]);
  const late = slow().tap("digit");
  late.server.enter("pear");
  assertOutcome(late.flush(), ["1 pear"], ["digit: overtaken"]);
});

test("a tap is sent until it is answered, and another screen only once", () => {
  const phone = slow().tap("help").tap("pear");
  for (const fate of ["request lost", "request lost", "reply lost"]) phone.deliver(fate);
  phone.tap("help");
  assertOutcome(phone.flush(), ["1 pear"]);
  assert.deepEqual([phone.got("say offline").length, phone.state.board.query], [2, ""]);
});

test("a slow answer never puts an older board over a newer", () => {
  const phone = slow().tap("pear");
  const reply = phone.server.answer(phone.got("send")[0].call);
  phone.hears("lime").dispatch({ type: "answer", reply });
  assert.equal(phone.state.board.version, 2);
});

test("a board asked for before a tap does not replace that tap's answer", () => {
  const phone = new Phone().tap("help");
  phone.isSlow = true;
  phone.hears("pear").tap("game");
  const board = phone.server.board("view=help");
  phone.dispatch({ type: "answer", reply: { status: 200, board: phone.server.board() } });
  assert.equal(phone.dispatch({ type: "refreshed", board }).state.board.query, "");
});

test("whatever happens, each tap is saved once and in order, or was done already, or is listed", () => {
  for (let seed = 0; seed < 1000; seed++) {
    const random = chance(seed);
    const phone = Object.assign(phoneOf(random.pick([null, 1, 2])), { isSlow: true });
    const [meant, dealtWith, answer] = [[], new Set(), phone.server.answer.bind(phone.server)];
    phone.server.answer = (call) => {
      const reply = answer(call);
      if (reply.remark?.twin) dealtWith.add(call.form.id);
      return reply;
    };
    const tap = (id) => meant.push(`mine.${phone.tap(id, random.between(300, 1500)).state.count}`);
    const leaveOut = () => dealtWith.add(phone.state.held[0]?.id) && phone.dispatch({ type: "skip" });
    const actions = [
      ...Array(4).fill(() => tap(random.pick(FRUITS))),
      ...Array(3).fill(() => phone.deliver()),
      () => phone.deliver(random.pick(["request lost", "reply lost"])),
      () => phone.hears(random.pick(FRUITS)),
      () => phone.server.enter(random.pick(FRUITS)),
      () => random.oneIn(3) && tap("rotten"),
      () => (random.oneIn(2) ? leaveOut() : phone.dispatch({ type: "again" })),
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
