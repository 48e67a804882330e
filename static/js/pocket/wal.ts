// Makes one file of an SQLite database and its write-ahead log, with no SQLite.
// The layout is that of https://sqlite.org/fileformat.html#the_write_ahead_log
import type { Bytes } from "./store.js";

/** `pagesAfter` is the database's size if this frame ends a transaction, and otherwise 0. */
type Frame = { pageNumber: number; pagesAfter: number; page: Bytes };

const LOG_HEADER = { length: 32, pageSize: 8, salt: 16 };
const FRAME_HEADER = { length: 24, pageNumber: 0, pagesAfter: 4, salt: 8 };
// Two bytes of the database's header, which are 1 in a file that has no log.
const JOURNAL_KIND_AT = 18;

/** The two must be as they were between two requests. Then no frame is torn, and checksums add nothing. */
export function withLogApplied(database: Bytes, log: Bytes): Bytes {
  const frames = framesOf(log);
  const committed = frames.slice(0, frames.findLastIndex(({ pagesAfter }) => pagesAfter > 0) + 1);
  const last = committed.at(-1);
  const whole = new Uint8Array(last ? last.pagesAfter * last.page.length : database.length);
  whole.set(database.subarray(0, whole.length));
  for (const { pageNumber, page } of committed) {
    const at = (pageNumber - 1) * page.length;
    if (at < whole.length) whole.set(page, at);
  }
  whole.set([1, 1], JOURNAL_KIND_AT);
  return whole;
}

/** SQLite writes over a log that it has finished with. The frames left from before have another salt. */
function framesOf(log: Bytes) {
  if (log.length < LOG_HEADER.length) return [];
  const numbers = new DataView(log.buffer, log.byteOffset, log.length);
  const frameLength = FRAME_HEADER.length + numbers.getUint32(LOG_HEADER.pageSize);
  const frames: Frame[] = [];
  for (let at = LOG_HEADER.length; at + frameLength <= log.length; at += frameLength) {
    if (numbers.getBigUint64(at + FRAME_HEADER.salt) !== numbers.getBigUint64(LOG_HEADER.salt)) break;
    frames.push({
      pageNumber: numbers.getUint32(at + FRAME_HEADER.pageNumber),
      pagesAfter: numbers.getUint32(at + FRAME_HEADER.pagesAfter),
      page: log.subarray(at + FRAME_HEADER.length, at + frameLength),
    });
  }
  return frames;
}
