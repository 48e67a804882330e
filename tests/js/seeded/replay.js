import { touch } from "./finger.js";
import { gapBetweenTaps } from "./person.js";

/**
 * Makes a phone's touches again in another world, which has other gaps, other lines and another kill.
 * Nobody reads a question this time. A touch waits only for its card to be played, for its key to be there,
 * and for as many entries by other phones as its screen had the first time.
 */
export async function touchAgain(first, world, phone) {
  const { clock, chance } = world;
  const isBrisk = chance.oneIn(2);
  const others = world.phones.filter((each) => each !== phone);
  const taps = [...first.ledger.taps.values()].filter((tap) => tap.phone === phone.name);
  const isOfPlay = ({ key }) => !key.path?.startsWith("duty");

  for (const { key, card, seen } of taps.filter(isOfPlay)) {
    const sameCard = world.cards[first.cards.indexOf(card)];
    const isReady = () => {
      const { screen } = phone;
      // A tap that was made on the offline keys is never made ahead on the ordinary ones.
      if (key.kind === "early" && screen.isBusy && !screen.showsEarlyKeys) return false;
      const hasShown = ({ name }) => world.entriesBy(name, screen.board.version) >= first.entriesBy(name, seen);
      return sameCard?.isPlayed !== false && others.every(hasShown) && screen.key(key.id) && !screen.isShut(key.id);
    };
    await clock.sleep(gapBetweenTaps(chance, isBrisk));
    // Back closed a question that had opened by itself, which it does only if nobody else has answered it.
    if (key.id === "back") await clock.until(() => !phone.screen.isBusy);
    if (key.id === "back" && !phone.screen.draft) continue;
    await clock.until(isReady);
    touch(phone, phone.screen, key.id, sameCard);
  }
}
