// The last board and the files that it needs, kept so that it shows and takes taps while Python starts.
import { type Answer, type Answerer, cacheName } from "./messages.js";
import { folder, frontPage, note, noted, version } from "./places.js";

// So that keeping the board holds up no quick run of taps.
const QUIET_MS = 200;
const BOARD = `${folder}board`;

// Nothing here is needed, so a cache that is full or gone only makes a start slower.
const inCache = <T>(use: (cache: Cache) => Promise<T>) =>
  caches
    .open(cacheName(folder.href, version))
    .then(use)
    .catch(() => undefined);

const keep = (key: string, { body, headers }: Answer) =>
  inCache((cache) => cache.put(key, new Response(body, { headers })));

const kept = (key: string) =>
  inCache(async (cache): Promise<Answer | undefined> => {
    const found = await cache.match(key);
    return found && { status: 200, headers: [...found.headers], body: new Uint8Array(await found.arrayBuffer()) };
  });

export function withKeptAnswers(python: Answerer): Answerer {
  let isUp = false;
  let timer: number | undefined;
  let keeping: Promise<unknown> = Promise.resolve();

  async function keepBoard() {
    const url = noted("board");
    if (!url) return;
    const answer = await python({ method: "GET", url, headers: [], body: new ArrayBuffer(0) });
    if (answer.status === 200)
      await keep(BOARD, { ...answer, headers: [...answer.headers, ["Content-Location", url]] });
    else note("board", null);
  }

  /** A kept board never lacks a change that was answered. */
  async function dropBoard() {
    clearTimeout(timer);
    await keeping;
    await inCache((cache) => cache.delete(BOARD));
  }

  async function keptBoard(url: string) {
    const board = await kept(BOARD);
    return new Headers(board?.headers).get("Content-Location") === url ? board : undefined;
  }

  const file: Answerer = async (question) => {
    const found = await kept(question.url);
    const answer = found ?? (await python(question));
    if (!found && answer.status === 200) keep(question.url, answer);
    return answer;
  };

  return async (question) => {
    if (question.url.startsWith(`${frontPage}static/`)) return file(question);
    const early = !isUp && question.isPage && question.method === "GET" && (await keptBoard(question.url));
    if (early) return early;
    const [answer] = await Promise.all([python(question), question.method === "GET" || dropBoard()]);
    isUp = true;
    clearTimeout(timer);
    timer = setTimeout(() => {
      keeping = keeping.then(keepBoard);
    }, QUIET_MS);
    return answer;
  };
}
