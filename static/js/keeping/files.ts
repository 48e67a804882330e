// Files out. A plain download may pass the service worker by, so the page fetches the file.
import { handOver } from "../lib/hand-over.js";

async function fetchFile({ href, download }: HTMLAnchorElement) {
  const response = await fetch(href);
  if (!response.ok) throw new Error(response.statusText);
  const name = /filename=(.+)/.exec(response.headers.get("Content-Disposition") ?? "")?.[1] ?? download;
  // Chrome shares only types that it knows, and none with a charset.
  const [type] = (response.headers.get("Content-Type") ?? "").split(";");
  return new File([await response.blob()], name, { type });
}

async function follow(link: HTMLAnchorElement) {
  link.setAttribute("aria-busy", "true");
  try {
    await handOver(await fetchFile(link));
  } catch {
    // The page at that address says what is wrong.
    location.assign(link.href);
  }
  link.removeAttribute("aria-busy");
}

document.addEventListener("click", (event) => {
  const link = (event.target as Element).closest<HTMLAnchorElement>("a[download][href^='/']");
  if (!link) return;
  event.preventDefault();
  if (!link.hasAttribute("aria-busy")) follow(link);
});
