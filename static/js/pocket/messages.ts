// What passes between the service worker, the outer page and Python's worker.
/** `isPage` if the frame is going there, and not if a script asks. */
export type Question = {
  method: string;
  url: string;
  headers: [string, string][];
  body: ArrayBuffer;
  isPage?: boolean;
};
export type Answer = { status: number; headers: [string, string][]; body: Uint8Array<ArrayBuffer> };
export type Answerer = (question: Question) => Promise<Answer>;

/** `done` is how much of a download has arrived, from 0 to 1. */
export type FromService = { done: number } | { question: Question };
export type FromPython = "owner" | { stopped: string };

/** Sends a message, with a port for its reply. */
export function exchange<Reply>(to: { postMessage(message: unknown, ports: MessagePort[]): void }, message: unknown) {
  const { port1, port2 } = new MessageChannel();
  to.postMessage(message, [port2]);
  return new Promise<Reply>((resolve) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
  });
}

/** One site may hold several Companions, each in its own folder. */
export const cacheName = (folder: string, version: string) => `companion ${folder} ${version}`;
