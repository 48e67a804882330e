// The pocket edition's service worker. It may be stopped at any moment, so it remembers nothing.
import { download, dropOlderVersions, siteFile } from "./pocket/service/files.js";
import { relay } from "./pocket/service/relay.js";
import { scope, service, tellPages } from "./pocket/service/scope.js";

service.addEventListener("install", (event) => event.waitUntil(download((done) => tellPages({ done }))));
service.addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
// The only message, from the page that owns the data: nothing is using the old version.
service.addEventListener("message", () => service.skipWaiting());

service.addEventListener("fetch", (event) => {
  const { url, destination, method } = event.request;
  // No page of ours sends a body this way. If one ever does, it must not reach the network.
  if (method !== "GET") return event.respondWith(Response.error());
  if (!url.startsWith(scope)) return;
  const name = url.slice(scope.length).replace(/[?#].*/, "");
  // The app works only in the outer page's frame.
  const toApp = () => (destination === "document" ? Response.redirect(scope) : relay(event.request));
  const answer = /^app(\/|$)/.test(name) ? toApp() : siteFile(name || "index.html");
  if (answer) event.respondWith(answer);
});
