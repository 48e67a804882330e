const BOUNCE_MS = [30, 280];

/** Each key has a place of its own on the glass. */
function spotOf(id) {
  const place = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1e9, 0);
  return [place * 50, 0];
}

/**
 * Touches the place where the person saw a key, whatever is there by now, and sometimes bounces.
 * Says whether the phone took it as a tap on that key.
 */
export function touch(phone, seen, id, card) {
  const { clock, chance } = phone.world;

  const isNew = (key) => !seen.board.keys[key.id];

  function land() {
    if (!phone.screen) return false;
    const key = phone.screen.key(id) ?? chance.pick(phone.screen.keys.filter(isNew));
    const isOffline = phone.line.seemsDown;
    const effects = phone.dispatch({ type: "touch", spot: spotOf(id), key, words: id, isOffline }, card);
    return key?.id === id && !effects.some(({ type, news }) => type === "say" || news === "shut");
  }

  // On a digit or a stepper, nothing could tell a bounce from a tap.
  if (!seen.key(id).number && chance.oneIn(8)) clock.after(chance.between(...BOUNCE_MS), land);
  return land();
}
