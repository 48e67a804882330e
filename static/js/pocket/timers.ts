export const delay = (ms: number) => new Promise<undefined>((resolve) => setTimeout(resolve, ms));

/** Calls `action` if `ms` pass from the last restart, with no cancel. */
export function countdown(ms: number, action: () => void) {
  let timer: number | undefined;
  const cancel = () => clearTimeout(timer);
  function restart() {
    cancel();
    timer = setTimeout(action, ms);
  }
  return { restart, cancel };
}
