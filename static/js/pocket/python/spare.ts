// Room that is set aside for when storage is full. Even deleting a game takes room while it is being saved.
import { cacheName } from "../names.js";
import { folder, version } from "./places.js";

// SQLite moves its log into the database at 4 MB, so that is about the most that waits to be moved.
const SPARE_BYTES = 5_000_000;
const SPARE = `${folder}spare`;

const openCache = () => caches.open(cacheName(folder, version));

/** If there is no room for it now, there may be at the next start. */
export async function setRoomAside() {
  try {
    const cache = await openCache();
    if (!(await cache.match(SPARE))) await cache.put(SPARE, new Response(new Uint8Array(SPARE_BYTES)));
  } catch {}
}

export async function withSpareRoom<T>(work: () => Promise<T>) {
  await (await openCache()).delete(SPARE);
  const result = await work();
  await setRoomAside();
  return result;
}
