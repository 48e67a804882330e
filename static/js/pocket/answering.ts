// Answers the frame's requests. Its scripts and forms ask directly. Its pages and files come through
// the service worker, which asks every outer page.
import type { Answer, Answerer, FromFrame, FromService, Question } from "./messages.js";
import { interrupt } from "./states.js";
import { delay } from "./timers.js";

// Firefox stops a service worker that takes a minute, and WebKit then asks the network for the page.
const PAGE_PATIENCE_MS = 20_000;

let answerer: Answerer | undefined;
const unanswered = new Set<MessagePort>();
/** The answer that the frame gets when it next goes to `url`. */
let nextPage: { url: string; answer: Promise<Answer> } | undefined;

/** Until this is called, the page declines every request. */
export function answerWith(given: Answerer) {
  answerer = given;
}

/** Also those that are waiting, since a busy service worker cannot be replaced by a new version's. */
export function declineAll() {
  answerer = undefined;
  for (const port of unanswered) port.postMessage(null);
}

async function reply(port: MessagePort | undefined, work: (ask: Answerer) => Promise<unknown>) {
  if (!port || !answerer) return port?.postMessage(null);
  unanswered.add(port);
  port.postMessage(await work(answerer));
  unanswered.delete(port);
}

async function page(question: Question, ask: Answerer) {
  const { url } = question;
  const asked = nextPage?.url === url ? nextPage : { url, answer: ask(question) };
  nextPage = asked;
  const answer = await Promise.race([asked.answer, delay(PAGE_PATIENCE_MS)]);
  if (!answer) return askAgain(url);
  if (nextPage === asked) nextPage = undefined;
  return answer;
}

/** An empty page that reloads at once. */
function askAgain(url: string): Answer {
  const page = '<meta name="color-scheme" content="light dark"><meta http-equiv="refresh" content="0">';
  return { url, status: 200, headers: [["Content-Type", "text/html"]], body: new TextEncoder().encode(page) };
}

/** False if the form is to stay as it was typed. */
async function form(question: Question, ask: Answerer) {
  const answer = await ask(question);
  if (answer.lacksRoom) interrupt("no-room");
  else nextPage = { url: question.url, answer: Promise.resolve(answer) };
  return !answer.lacksRoom;
}

addEventListener("message", ({ data, source, origin, ports: [port] }: MessageEvent<FromFrame>) => {
  if (origin !== location.origin || source !== frames[0]) return;
  if (data === "unreadable-file") interrupt(data);
  else if ("form" in data) reply(port, (ask) => form(data.form, ask));
  else reply(port, (ask) => ask(data.question));
});

navigator.serviceWorker?.addEventListener("message", ({ data, ports: [port] }: MessageEvent<FromService>) => {
  if (!("question" in data)) return;
  const { question } = data;
  reply(port, (ask) => (question.isPage ? page(question, ask) : ask(question)));
});
navigator.serviceWorker?.startMessages();
