// TypeScript's own types for a service worker cannot be used beside those for a page.
import type { FromService } from "../messages.js";

type Lasting = { waitUntil(work: Promise<unknown>): void };
type Events = {
  install: Lasting;
  activate: Lasting;
  message: Lasting;
  fetch: { request: Request; respondWith(response: Response | Promise<Response>): void };
};
type Client = { url: string; postMessage(message: unknown, options?: { transfer: MessagePort[] }): void };

export const service = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { matchAll(options: { type: "window"; includeUncontrolled: boolean }): Promise<Client[]> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void): void;
};

export const scope = service.registration.scope;

export async function outerPages() {
  const windows = await service.clients.matchAll({ type: "window", includeUncontrolled: true });
  return windows.filter(({ url }) => [scope, `${scope}index.html`].includes(url.replace(/[?#].*/, "")));
}

export async function tellPages(message: FromService) {
  for (const page of await outerPages()) page.postMessage(message);
}
