// How the pocket edition was opened. Only the outermost page knows.
const outer = window.top ?? window;
// Only Safari has this, and on an iPhone every browser is Safari.
const { standalone } = outer.navigator as { standalone?: boolean };

export const isSafariTab = standalone === false;
export const isInstalled = standalone || outer.matchMedia("(display-mode: standalone)").matches;
