// What passes between the app's frame, the service worker, the outer page and Python's worker.
/** `isPage` if the frame is going there, and not if a script asks. */
export type Question = {
  method: string;
  url: string;
  headers: [string, string][];
  body: ArrayBuffer;
  isPage?: boolean;
};
export type Answer = {
  /** The address that gave it, after any redirects. */
  url: string;
  status: number;
  headers: [string, string][];
  body: Uint8Array<ArrayBuffer>;
  /** Storage had no room for this form, so it changed nothing, and the answer must not be shown. */
  lacksRoom?: boolean;
};
export type Answerer = (question: Question) => Promise<Answer>;

/** `done` is how much of a download has arrived, from 0 to 1. */
export type FromService = { done: number } | { question: Question };
/** The reply to a `form` is whether its answer now waits at its address. */
export type FromFrame = { question: Question } | { form: Question } | "unreadable-file";
/** `done` is how far the request in hand has got, if Python can tell. */
export type FromPython = "owner" | "elsewhere" | "unopened" | { done: number | undefined } | { stopped: string };

type Receiver = { postMessage(message: unknown, options: { transfer: MessagePort[] }): void };

/** Sends a message, with a port for its reply. */
export function exchange<Reply>(to: Receiver, message: unknown) {
  const { port1, port2 } = new MessageChannel();
  to.postMessage(message, { transfer: [port2] });
  return new Promise<Reply>((resolve) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
  });
}

export async function questionOf(request: Request): Promise<Question> {
  const { method, url, headers, mode } = request;
  return { method, url, headers: [...headers], body: await request.arrayBuffer(), isPage: mode === "navigate" };
}

export const questionFor = (url: string): Question => ({ method: "GET", url, headers: [], body: new ArrayBuffer(0) });

/** Where it sends the asker, if it is a redirect. */
export function redirectOf({ url, headers }: Answer) {
  const location = new Headers(headers).get("Location");
  return location && new URL(location, url).href;
}

export function responseOf(answer: Answer) {
  const { status, headers, body } = answer;
  const onward = redirectOf(answer);
  return onward ? Response.redirect(onward, status) : new Response(body.length ? body : null, { status, headers });
}
