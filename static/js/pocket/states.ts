// What the outer page shows. The words for each state are in templates/pocket/outer_page.html.
type State = "starting" | "downloading" | "not-downloaded" | "elsewhere" | "playing" | "stopped";

const page = document.body.dataset;

/** The page's first script has tested the browser. */
export const isAble = () => page.state === "starting";

export function show(state: State) {
  if (page.state !== "stopped") page.state = state;
}

export function showProgress(done: number) {
  document.querySelector("progress")?.setAttribute("value", `${done}`);
}

export function showStopped(reason: unknown) {
  document.querySelector("small")?.replaceChildren(`${reason}`);
  show("stopped");
}

document.querySelector("button")?.addEventListener("click", () => location.reload());
