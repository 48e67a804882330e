type Htmx = { ajax(verb: string, path: string, options: { source: Element }): Promise<void> };

/** Gets a fragment through htmx, for a script that puts it in place itself. Null if no answer came. */
export async function ask(path: string) {
  // htmx is loaded in the background.
  if (!("htmx" in window)) await new Promise((loaded) => addEventListener("load", loaded));
  let answer = null as { status: number; text: string } | null;
  const source = document.body.appendChild(Object.assign(document.createElement("i"), { hidden: true }));
  source.addEventListener("htmx:after:request", (event) => {
    event.preventDefault();
    const { response, text } = (event as CustomEvent).detail.ctx;
    answer = { status: response.status, text };
  });
  await (window as { htmx?: Htmx }).htmx?.ajax("GET", path, { source });
  source.remove();
  return answer;
}
