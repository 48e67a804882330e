// The frame's requests, as the service worker passes them to every outer page.
import type { Answerer, FromService } from "./messages.js";

let answerer: Answerer | undefined;

/** Until this is called, the page declines them. */
export function answerWith(given: Answerer) {
  answerer = given;
}

navigator.serviceWorker?.addEventListener("message", async ({ data, ports: [port] }: MessageEvent<FromService>) => {
  if ("question" in data) port?.postMessage((await answerer?.(data.question)) ?? null);
});
navigator.serviceWorker?.startMessages();
