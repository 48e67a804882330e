// Files out and in. A plain download may pass the service worker by, so the page fetches the file.
async function fetchFile({ href, download }: HTMLAnchorElement) {
  const response = await fetch(href);
  if (!response.ok) throw new Error(response.statusText);
  const name = /filename=(.+)/.exec(response.headers.get("Content-Disposition") ?? "")?.[1] ?? download;
  // Chrome shares only types that it knows, and none with a charset.
  const [type] = (response.headers.get("Content-Type") ?? "").split(";");
  return new File([await response.blob()], name, { type });
}

/** False if there is no share sheet, or it will not take this file, or the tap was too long ago. */
async function share(file: File) {
  if (!navigator.canShare?.({ files: [file] })) return false;
  return navigator.share({ files: [file] }).then(
    () => true,
    // Closing the sheet is an answer too.
    ({ name }) => name === "AbortError",
  );
}

function save(file: File) {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name }).click();
}

async function handOver(link: HTMLAnchorElement) {
  link.setAttribute("aria-busy", "true");
  try {
    const file = await fetchFile(link);
    if (!(await share(file))) save(file);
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
  if (!link.hasAttribute("aria-busy")) handOver(link);
});

// With one thread, nothing can say how far an import has got until it is over.
document.addEventListener("submit", ({ target }) => {
  const working = (target as Element).querySelector<HTMLElement>("#progress");
  working?.removeAttribute("hidden");
  working?.scrollIntoView({ block: "center" });
});
