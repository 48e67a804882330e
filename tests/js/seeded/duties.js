// Who enters for whom: as it is agreed before the game, and as it changes. Person n plays in seat n, if there is one.
import { touch } from "./finger.js";

const keepScore = () => ({ id: "keep score", menu: "view=phone" });
const enterFor = (seat) => ({ id: `enter for ${seat}`, menu: "view=phone" });
const enterOwnCards = (seat) => ({ id: `me${seat}`, menu: "view=own" });

/** Each phone's errand before the game, if it has one. With `isAgreed`, the scorekeeper says so beforehand. */
export function arrange(world, players, isAgreed) {
  const { chance, phones, cards } = world;
  const wantsOwn = chance.pick([() => false, () => true, () => chance.oneIn(2)]);
  const isOwn = phones.map((_, seat) => seat < players && wantsOwn());
  const needsScorekeeper = cards.some(({ seat, isForAnyone }) => !isForAnyone && !isOwn[seat]);
  if (needsScorekeeper && isOwn.every(Boolean)) isOwn[0] = false;

  const errands = isOwn.map((own, seat) => (own ? enterOwnCards(seat) : undefined));
  if (isAgreed && isOwn.includes(false)) errands[isOwn.indexOf(false)] = keepScore();
  const own = isOwn.filter(Boolean).length;
  world.count(`games with ${own === 0 ? "no" : own === players ? "only" : "some"} players on their own phones`);
  return errands;
}

/** One after the other, before the first card. */
export async function takeUpDuties(world, errands) {
  for (const [place, phone] of world.phones.entries()) {
    if (!errands[place]) continue;
    const { id, menu } = errands[place];
    while (!phone.screen.key(id)) {
      phone.dispatch({ type: "go", query: menu });
      await world.clock.until(() => world.isSettled);
    }
    touch(phone, phone.screen, id);
    await world.clock.until(() => world.isSettled);
  }
}

/** Once or more in a game, whatever is going on at the time. */
export async function takeOverNowAndThen(world, people, players) {
  const { clock, chance, cards } = world;
  const moments = [1, 2, 3].map(() => chance.between(0, cards.length - 1)).sort((a, b) => a - b);
  for (const moment of moments) {
    await clock.until(() => world.record.cards.size >= Math.floor(moment));
    await clock.sleep(chance.between(0, 3000));
    if (world.isRecorded) return;
    const person = chance.pick(people);
    if (chance.oneIn(4)) await runFlat(world, people, person);
    else person.errand = anotherDuty(chance, people, person, players);
  }
}

const dutyOf = ({ phone }) => phone.screen.board.duty;

function anotherDuty(chance, people, person, players) {
  const seat = people.indexOf(person);
  if (dutyOf(person) === "score") {
    const ownSeat = chance.pick(person.phone.screen.board.elsewhere ?? []);
    return ownSeat === undefined ? undefined : enterFor(ownSeat);
  }
  return dutyOf(person) === "watch" && seat < players && chance.oneIn(2) ? enterOwnCards(seat) : keepScore();
}

/** Its owner says so, and another phone takes over. Later it comes back, with whatever it had not sent. */
async function runFlat({ clock, chance, count }, people, owner) {
  const duty = dutyOf(owner);
  owner.phone.switchOff();
  count("flat batteries");
  await clock.sleep(chance.between(1000, 10_000));

  const others = people.filter((each) => each !== owner);
  const standIn = others.find((each) => dutyOf(each) === "score") ?? chance.pick(others);
  if (duty === "score" || (duty === "own" && dutyOf(standIn) !== "score")) standIn.errand = keepScore();
  await clock.until(() => !standIn.errand);
  if (duty === "own") standIn.errand = enterFor(people.indexOf(owner));

  await clock.sleep(chance.between(10_000, 60_000));
  await clock.until(() => owner.phone.line.isUp);
  await new Promise((resolve) => clock.after(0, () => owner.phone.openPage().then(resolve)));
}
