// What the outer page shows. The words for each state are in templates/pocket/states.html.
type State =
  "home-screen" | "downloading" | "not-downloaded" | "starting" | "playing" | "elsewhere" | "stopped" | "unopened";
/** Shown in the state's place, until it passes or has been read. */
type Interruption = "slow" | "no-room" | "unreadable-file";

const page = document.body.dataset;
const part = (id: string) => document.getElementById(id) as HTMLElement;

let state: State = "starting";

/** The page's first script has tested the browser. */
export const isAble = page.state === "starting";

export const isIn = (asked: State) => state === asked;

export function show(now: State) {
  state = now;
  page.state = now;
}

export function interrupt(interruption: Interruption) {
  page.state = interruption;
}

/** Ends that interruption, or any if none is named. */
export function resume(after?: Interruption) {
  if (!after || page.state === after) page.state = state;
}

/** A small card over the app, which takes no taps. */
export const showWorking = (isWorking: boolean) => document.body.toggleAttribute("data-working", isWorking);

/** From 0 to 1. With no number, a bar shows only that work goes on. */
export function showProgress(done?: number) {
  for (const bar of document.querySelectorAll("progress")) {
    if (done === undefined) bar.removeAttribute("value");
    else bar.value = done;
  }
}

export const showReason = (reason: unknown) => part("reason").replaceChildren(`${reason}`);

export const showUnsaved = (isUnsaved: boolean) => part("unsaved").toggleAttribute("hidden", !isUnsaved);

export const onPress = (button: string, action: () => void) => part(button).addEventListener("click", action);
