// Ids for this page and its taps. Plain HTTP has no crypto.randomUUID.
const randomId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export const pageId = randomId();
export const newTapId = () => `${pageId}-${randomId()}`;
export const isOwnTap = (tapId) => tapId.startsWith(pageId);
