// What becomes of every touch, answer and board. It is pure, and docs/architecture.md has its table.
import { callFor } from "./protocol.js";
import type { Board, Effect, Input, Key, Reply, State, Tap, Touch } from "./types.js";

const BOUNCE_MS = 300;
const BOUNCE_PX = 24;
const REACTION_MS = 700;
const SECOND_REPORT_MS = 2500;
// More boards and moves than people can bring about in those times.
const REMEMBERED = 16;

/** A copy of the state for one step to work on. Its lists are replaced, never changed. */
type Work = State & { now: number; effects: Effect[] };

export function step(state: State, input: Input, now: number): [State, Effect[]] {
  const s: Work = { ...state, now, effects: [] };
  if (input.type === "touch") touch(s, input);
  else if (input.type === "go") take(s, goTo(s, input.query), s.board);
  else if (input.type === "answer") answer(s, input.reply);
  else if (input.type === "streamed") s.newest = input.board;
  else if (input.type === "refreshed") refreshed(s, input.board);
  else if (input.type !== "start") release(s, input.type);
  sendNext(s);
  catchUp(s);
  const { now: _now, effects, ...next } = s;
  return [next, effects];
}

export const isNewer = (one: Pick<Board, "run" | "version">, other: Pick<Board, "run" | "version">) =>
  one.run !== other.run || +one.version > +other.version;
const isUp = (s: Work) => s.board.up === s.me;
/** Commands and other screens mean the same on any board. Other keys answer the board's question. */
export const standsAlone = (key: Key) => key.kind === "post" || key.kind === "go";
const heardSince = (s: Work, version: number, key: Key) =>
  s.heard.some((move) => move.gist === key.gist && move.version > version);

function newTap(s: Work, key: Key, words: string, { version, mark } = s.board, follows: string[] = []): Tap {
  return { id: `${s.page}.${++s.count}`, key, words, at: s.now, seen: { version, mark }, follows };
}
const goTo = (s: Work, query: string) => newTap(s, { kind: "go", id: "", query }, "");

function touch(s: Work, input: Touch) {
  if (isBounce(s, input)) return s.effects.push({ type: "swallow" });
  Object.assign(s, { lastTouch: { ...input, at: s.now }, doneAlready: false });
  const { key, words, was, me } = input;
  if (me) s.effects.push({ type: "save me", me });
  s.me = me ?? s.me;
  const earlier = was && s.earlier.find(({ until }) => s.now < until);
  if (!earlier) return key && take(s, newTap(s, key, words), s.board);

  // Rule 3: the person has not had time to see the board that is on show.
  const { board, follows } = earlier;
  const place = was[board.version];
  const aimed = place && board.keys[place.id];
  const meant = key?.id === aimed?.id ? key : aimed;
  const isTheirs = isUp(s) && meant?.kind !== "post" && !(aimed && heardSince(s, board.version, aimed));
  if (isTheirs) return key && take(s, newTap(s, key, words), s.board);
  // Their own answer has come since, so the key is the one on show. The stamp stays the earlier one.
  if (follows.length) return key && take(s, newTap(s, key, words, board, follows), s.board);
  s.effects.push({ type: "swallow" });
  if (aimed) take(s, newTap(s, aimed, place.words, board), board);
  else if (key) s.held = [...s.held, { ...newTap(s, key, words), why: "changed" }];
}

/** Rule 2. */
function isBounce({ lastTouch: last, now }: Work, { spot, key }: Touch) {
  if (!last || now - last.at >= BOUNCE_MS) return false;
  const sameKey = key && key.id === last.key?.id;
  if (sameKey && key.number) return false;
  return spot && last.spot ? Math.hypot(spot[0] - last.spot[0], spot[1] - last.spot[1]) < BOUNCE_PX : sameKey;
}

/** `board` is the one that the key is on. */
function take(s: Work, tap: Tap, board: Board) {
  if (s.held.length && !board.aside && !standsAlone(tap.key)) {
    s.held = [...s.held, tap];
    return s.effects.push({ type: "open list" });
  }
  const isFirst = !s.waiting.length;
  if (isFirst && tap.key.kind === "dim" && board === s.board) return s.effects.push({ type: "say", text: tap.key.why });
  if (!isFirst && tap.key.kind === "go" && s.stalled) return s.effects.push({ type: "say offline" });
  s.waiting = [...s.waiting, tap];
  if (isFirst) press(s, tap, board);
}

/** Rule 1: the first waiting tap is pressed on the board that the taps before it have brought. */
function press(s: Work, tap: Tap, board: Board) {
  const key = board.keys[tap.key.id] ?? (standsAlone(tap.key) ? tap.key : undefined);
  s.waiting = s.waiting.slice(1);
  if (!key) return hold(s, { ...tap, why: "changed" });
  // A stepper that has reached its limit stays there, and nothing is lost.
  if (key.kind === "dim") return key.number?.kind === "step" || hold(s, { ...tap, why: { reason: key.why } });
  if (isInDoubt(s, tap, key, board)) {
    s.effects.push({ type: "open list" });
    return hold(s, { ...tap, key, why: "question" });
  }
  s.waiting = [{ ...tap, key, call: callFor(key, tap, board) }, ...s.waiting];
}

/** Rule 4. Moves that came after `board` are for the server to judge. */
function isInDoubt(s: Work, tap: Tap, key: Key, board: Board) {
  const recent = s.heard.filter((move) => tap.at - move.at < SECOND_REPORT_MS && move.version <= board.version);
  return !(tap.sure || isUp(s) || board.past) && recent.some((move) => move.gist === key.gist);
}

/** The taps behind it would go to other players, so they are held with it. */
function hold(s: Work, tap: Tap) {
  s.held = [...s.held, { ...tap, call: undefined }, ...s.waiting.filter(({ key }) => key.kind !== "go")];
  s.waiting = s.waiting.filter(({ key }) => key.kind === "go");
}

function release(s: Work, answer: "again" | "skip" | "discard") {
  const { version, mark } = s.board;
  const freed = s.held.slice({ again: 0, skip: 1, discard: s.held.length }[answer]);
  // A later tap with a reason of its own needs an answer of its own.
  const next = freed.findIndex(({ why }, place) => why && (place > 0 || answer === "skip"));
  s.held = next < 0 ? [] : freed.splice(next);
  const again = (tap: Tap, place: number) => ({ ...tap, seen: { version, mark }, sure: place === 0, why: undefined });
  s.waiting = [...s.waiting, ...(answer === "again" ? freed.map(again) : freed)];
}

function sendNext(s: Work) {
  while (s.waiting[0] && !s.waiting[0].call) press(s, s.waiting[0], s.board);
  const call = s.waiting[0]?.call;
  if (call && !s.sending) s.effects.push({ type: "send", call });
  s.sending = Boolean(call);
}

function answer(s: Work, reply: Reply | null) {
  const [tap] = s.waiting;
  Object.assign(s, { sending: false, stalled: !reply });
  // With no answer, a tap is sent again. Another screen is not worth holding up the game for.
  if (!tap || (!reply && tap.key.kind !== "go")) return;
  const { key } = tap;
  const { status, board, remark } = reply ?? {};
  const left = s.board;
  const resume = board && !board.query ? s.parked.at(-1) : undefined;
  if (board && !(resume && key.kind === "go")) showOwn(s, board);
  s.waiting = [...(resume ? [goTo(s, resume)] : []), ...s.waiting.slice(1)];
  if (resume) s.parked = s.parked.slice(0, -1);

  const twin = remark?.twin ?? undefined;
  const overtaken = key.kind === "open" && board?.overtaken;
  if (key.kind === "go") {
    if (!board || remark) s.effects.push(remark ? { type: "say", text: remark.reason } : { type: "say offline" });
    if (board && key.query && left.halfEntered) s.parked = [...s.parked, left.query];
  } else if (status !== 200 || (remark && twin === undefined)) {
    return hold(s, { ...tap, why: remark ?? status });
  } else if (overtaken && !heardSince(s, tap.seen.version, key)) {
    return hold(s, { ...tap, why: "overtaken" });
  }
  s.doneAlready = overtaken || twin !== undefined;
  // The next step of a move was meant for the board that the first one was, whatever came between.
  const [next, ...later] = s.waiting;
  if (next && key.kind === "open") s.waiting = [{ ...next, seen: tap.seen, follows: tap.follows }, ...later];
  const told = <T extends { follows: string[] }>(each: T) => ({ ...each, follows: [...each.follows, twin || tap.id] });
  Object.assign(s, { waiting: s.waiting.map(told), held: s.held.map(told), earlier: s.earlier.map(told) });
}

function showOwn(s: Work, board: Board) {
  const isOlder = board.run === s.board.run && board.version < s.board.version;
  if (board.query === s.board.query && (isOlder || board.html === s.board.html)) return;
  if (isOlder) s.newest ??= s.board;
  show(s, board);
}

function show(s: Work, board: Board) {
  const isMine = (tap: string) => tap.startsWith(s.page) || s.waiting.some(({ id }) => id === tap);
  const news = board.recent.filter(({ version, tap }) => version > s.board.version && !isMine(tap));
  const byOthers = isNewer(board, s.board) && (news.length > 0 || !board.recent.length);
  if (byOthers) {
    s.earlier = [...s.earlier, { board: s.board, until: s.now + REACTION_MS, follows: [] }].slice(-REMEMBERED);
    s.heard = [...s.heard, ...news.map(({ version, gist }) => ({ version, gist, at: s.now }))].slice(-REMEMBERED);
    s.doneAlready = false;
  }
  s.board = board;
  s.effects.push({ type: "show", board, byOthers });
}

/** The stream's board is everyone's. A phone in the log, or half-way through a move, asks for its own. */
function catchUp(s: Work) {
  if (s.newest && !isNewer(s.newest, s.board)) s.newest = undefined;
  if (s.newest && !s.board.query) {
    show(s, s.newest);
    s.newest = undefined;
  } else if (s.newest && !s.waiting.length && s.refreshing === undefined) {
    s.refreshing = s.count;
    s.effects.push({ type: "refresh", query: s.board.query });
  }
}

function refreshed(s: Work, board?: Board) {
  // After a tap, it may be the board for an address that the phone has left.
  const isCurrent = s.refreshing === s.count && !s.waiting.length;
  s.refreshing = undefined;
  if (!board || !isCurrent) return;
  const lost = s.board.halfEntered && board.overtaken;
  if (lost) hold(s, { ...newTap(s, { kind: "dim", id: "", why: "" }, ""), why: "overtaken" });
  if (s.newest?.run !== board.run) s.newest = undefined;
  show(s, board);
}
