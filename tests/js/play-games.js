// People tap in the games that come on standard input: see tests/test_seeded_games.py.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { World } from "./support/world.js";

const tally = { taps: 0, bounces: 0, ahead: 0, questions: 0, listed: 0, doneAlready: 0 };

function tap(world, phone, key) {
  tally.taps += 1;
  tally.ahead += phone.state.waiting.length > 0;
  phone.touch(key.id);
  // On a digit or a stepper, nothing could tell a bounce from a tap.
  if (key.number || !world.chance.oneIn(6)) return;
  tally.bounces += 1;
  world.after(world.chance.between(30, 280), () => phone.touch(key.id));
}

function assertNothingCameUp({ phones }) {
  for (const { state, said } of phones) assert.deepEqual([state.held, said], [[], []]);
}

/** Never looks at whose turn it is, and waits only for a key that is not on the screen yet. */
async function oneScorekeeper(world, { moves }) {
  const phone = await world.addPhone();
  return async () => {
    for (const { key } of moves.flatMap(({ taps }) => taps)) {
      await world.sleep(world.chance.oneIn(2) ? world.chance.between(350, 600) : world.chance.between(350, 3000));
      await world.until(() => phone.state.board.keys[key.id] || phone.state.held.length);
      assertNothingCameUp(world);
      tap(world, phone, key);
    }
    await world.until(() => phone.isIdle);
    assertNothingCameUp(world);
  };
}

const wasJustUsed = ({ earlier, heard }, id, now) =>
  earlier.some(
    ({ board, until }) =>
      now < until && heard.some(({ gist, version }) => version > board.version && gist === board.keys[id]?.gist),
  );

/** Each taps 1 to 4 s after the tap before, once their phone has shown what the others entered. */
async function ownPhones(world, { moves, people }) {
  for (const person of people) await world.addPhone(person);
  return async () => {
    const lastChange = people.map(() => 0);
    for (const { seat, key, isUp, versionAfter, isEntry } of moves.flatMap(({ taps }) => taps)) {
      const phone = world.phones[seat];
      const needed = Math.max(...lastChange.filter((_, other) => other !== seat));
      const gap = world.sleep(world.chance.between(1000, 4000));
      await world.until(() => phone.state.board.version >= needed);
      // Within 0.7 s, only the player who is up can tap, and not on the key that has just been used.
      const isTheirs = isUp && key.kind !== "post" && !wasJustUsed(phone.state, key.id, world.now);
      await world.sleep(Math.max(0, phone.shownAt + (isTheirs ? 250 : 720) - world.now));
      await gap;
      await world.until(() => phone.state.board.keys[key.id] || phone.state.held.length);
      assertNothingCameUp(world);
      tap(world, phone, key);
      if (isEntry) lastChange[seat] = versionAfter;
    }
    await world.until(() => world.phones.every((phone) => phone.isIdle));
    assertNothingCameUp(world);
  };
}

/** The same key but for the seat, which is all that a scorekeeper checks. */
function isAsPlanned(key, planned) {
  const meaning = ({ kind, gist, draft }) => `${kind} ${gist ?? draft?.replace(/^\d /, "")}`;
  return key && meaning(key) === meaning(planned);
}

/** Both report every move, one up to 2.5 s behind the other, and answer what they are asked. */
async function twoScorekeepers(world, { moves }) {
  const phones = [await world.addPhone(), await world.addPhone()];
  const versions = () => phones.map(({ state }) => state.board.version);
  const settled = () => world.until(() => phones.every((phone) => phone.isIdle) && versions()[0] === versions()[1]);

  /** Says whether it got to the end. Someone who finds the board has moved on leaves it be. */
  async function report(phone, taps, gaps, lag) {
    await world.sleep(lag);
    for (const [n, { key }] of taps.entries()) {
      const seen = phone.state.board;
      await world.sleep(gaps[n]);
      if (!isAsPlanned(phone.state.board.keys[key.id], key) && !(n === 0 && isAsPlanned(seen.keys[key.id], key))) {
        if (!(phone.state.waiting.length && phone.state.board.keys[key.id])) return false;
      }
      tap(world, phone, key);
    }
    return true;
  }

  return async () => {
    let entered = [];
    for (const { taps, lines, query } of moves) {
      const [before, after] = [entered, [...entered, ...lines]];
      for (let tries = 0; entered === before; tries++) {
        for (const phone of phones) {
          while (phone.state.board.query !== query) {
            phone.dispatch({ type: "go", query });
            await settled();
          }
        }
        await world.sleep(world.chance.between(1000, 4000));
        // On a line too slow for a brisk run, they try again with more patience.
        const gaps = taps.map((_, n) => (n ? world.chance.between(350, 1500) * (1 + tries) : 300));
        const lags = [0, world.chance.between(0, 2500)];
        if (world.chance.oneIn(2)) lags.reverse();
        const finished = await Promise.all(phones.map((phone, n) => report(phone, taps, gaps, lags[n])));
        await world.sleep(300);
        await settled();
        for (const phone of phones) {
          tally.doneAlready += Boolean(phone.state.doneAlready);
          while (phone.state.held.length) {
            const [{ why, key }] = phone.state.held;
            const isQuestion = why === "question";
            // The card itself, tapped just as the other's choice of player changed the board.
            const isTheCard = why === "changed" && isAsPlanned(key, taps.at(-1).key);
            tally[isQuestion ? "questions" : "listed"] += 1;
            const isMissing = (await world.moves()).length === before.length;
            phone.dispatch({ type: (isQuestion || isTheCard) && isMissing ? "again" : "discard" });
            await settled();
          }
        }
        const now = await world.moves();
        assert.deepEqual(now, now.length > before.length || finished.includes(true) ? after : before);
        if (now.length > before.length) entered = after;
      }
    }
  };
}

for (const game of JSON.parse(readFileSync(0, "utf8"))) {
  const world = new World(game.url, game.seed);
  const people = { "one scorekeeper": oneScorekeeper, "own phones": ownPhones, "two scorekeepers": twoScorekeepers };
  try {
    await world.run(await people[game.people_are](world, game));
  } catch (error) {
    console.error(
      `Seed ${game.seed}, at ${Math.round(world.now)} ms:`,
      world.phones.map(({ state }) => state.held),
    );
    throw error;
  }
}
console.log(JSON.stringify(tally));
