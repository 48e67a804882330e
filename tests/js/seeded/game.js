import { chance } from "../support/chance.js";
import { arrange, takeOverNowAndThen, takeUpDuties } from "./duties.js";
import { Person } from "./person.js";
import { touchAgain } from "./replay.js";
import { World } from "./world.js";

const STORY_LINES = 40;

/**
 * At a calm table, one person reports the facts that are no one phone's. At an eager one, so do all who are asked,
 * and some enter other players' facts too. A restless one is eager, and has take-overs as well.
 */
const TABLES = ["calm", "eager", "restless"];

/** Gives what was counted, and what went wrong. */
export async function playGame({ seed, players, cards, url, replayUrl }, server) {
  const table = TABLES[seed % TABLES.length];
  const phones = chance(`phones ${seed}`).pick([2, 3, 4, 5]);
  const world = new World({ url, cards, seed, phones, server });
  const errands = arrange(world, players, table === "calm" || world.chance.oneIn(2));
  const faults = await run(world, errands, `Seed ${seed}, ${table}`, () => seatPeople(world, table, players));
  const isAnyListed = [...world.ledger.taps.values()].some(({ fate }) => fate?.startsWith("listed"));
  world.count("games");
  world.count(`games at ${table} tables, with ${isAnyListed ? "something" : "nothing"} listed`);

  // Where phones race, the timing decides which touches are made.
  if (table === "calm" && faults.length === 0 && !isAnyListed) {
    const again = new World({ url: replayUrl, cards, seed: `again ${seed}`, phones, server });
    world.count("games replayed with other timings");
    faults.push(...(await run(again, errands, `Seed ${seed}, replayed`, () => replay(world, again))));
  }
  return { counts: world.counts, faults };
}

function seatPeople(world, table, players) {
  const { clock, chance, phones } = world;
  const isCalm = table === "calm";
  const reporter = chance.pick(phones);
  const people = phones.map((phone) => {
    const habits = { isBrisk: chance.oneIn(2), isEager: !isCalm, isReporter: phone === reporter };
    return new Person(world, phone, { ...habits, helps: !isCalm && chance.oneIn(3) });
  });
  for (const person of people) clock.start(() => person.play());
  if (table === "restless") clock.start(() => takeOverNowAndThen(world, people, players));
}

function replay(first, world) {
  for (const phone of world.phones) world.clock.start(() => touchAgain(first, world, phone));
}

/** Until the record is the real game, and nothing is left on any phone. Gives the fault, if there is one. */
async function run(world, errands, title, startTapping) {
  try {
    for (const phone of world.phones) await phone.openPage();
    world.clock.start(async () => {
      await takeUpDuties(world, errands);
      startTapping();
      await world.playCards();
    });
    await world.clock.run(() => world.isRecorded && world.isSettled);
    return [];
  } catch (error) {
    return [describeFault(world, title, error)];
  }
}

function describeFault(world, title, error) {
  const missing = world.cards.find((card) => !world.record.cards.has(card));
  const screens = world.phones.map(({ name, state }) => `${name}: ${state?.shown.duty} "${state?.shown.query}"`);
  const what = error.code === "ERR_ASSERTION" ? error.message : error.stack;
  const story = world.story.slice(-STORY_LINES);
  return [`${title}: ${what}`, `Next card: ${missing?.line}. ${screens.join(", ")}`, ...story].join("\n");
}
