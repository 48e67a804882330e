// The last board and the files that it needs, kept so that it shows and takes taps while Python starts.
import { type Answer, type Answerer, questionFor } from "./messages.js";
import { cacheName } from "./names.js";
import { folder, frontPage, version } from "./places.js";
import { countdown } from "./timers.js";

// So that keeping the board holds up no quick run of taps.
const QUIET_MS = 200;
const BOARD = `${folder}board`;
// It leads to the game in play, or else to the front page.
const IN_PLAY = `${frontPage}in-play`;

// Nothing here is needed, so a cache that is full or gone only makes a start slower.
const inCache = <T>(use: (cache: Cache) => Promise<T>) =>
  caches
    .open(cacheName(folder.href, version))
    .then(use)
    .catch(() => undefined);

const keep = (key: string, { url, body, headers }: Answer) =>
  inCache((cache) => cache.put(key, new Response(body, { headers: [...headers, ["Content-Location", url]] })));

const kept = (key: string) =>
  inCache(async (cache): Promise<Answer | undefined> => {
    const found = await cache.match(key);
    if (!found) return;
    const url = found.headers.get("Content-Location") ?? key;
    return { url, status: 200, headers: [...found.headers], body: new Uint8Array(await found.arrayBuffer()) };
  });

export const firstPage = async () => (await kept(BOARD))?.url ?? IN_PLAY;

export function withKeptAnswers(python: Answerer): Answerer {
  let isUp = false;
  let keeping: Promise<unknown> = Promise.resolve();
  const quiet = countdown(QUIET_MS, () => {
    keeping = keeping.then(keepBoard);
  });

  async function keepBoard() {
    const answer = await python(questionFor(IN_PLAY));
    if (answer.status === 200 && answer.url !== frontPage) await keep(BOARD, answer);
  }

  /** A kept board never lacks a change that was answered. */
  async function dropBoard() {
    quiet.cancel();
    await keeping;
    await inCache((cache) => cache.delete(BOARD));
  }

  const file: Answerer = async (question) => {
    const found = await kept(question.url);
    const answer = found ?? (await python(question));
    if (!found && answer.status === 200) keep(question.url, answer);
    return answer;
  };

  return async (question) => {
    if (question.url.startsWith(`${frontPage}static/`)) return file(question);
    const board = !isUp && question.isPage && question.method === "GET" && (await kept(BOARD));
    if (board && board.url === question.url) return board;
    const [answer] = await Promise.all([python(question), question.method === "GET" || dropBoard()]);
    isUp = true;
    quiet.restart();
    return answer;
  };
}
