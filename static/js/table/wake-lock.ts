// Browsers offer this only over HTTPS or on localhost, and let go whenever the page is hidden.
let lock: WakeLockSentinel | undefined;

async function keepScreenOn() {
  if (document.hidden || lock?.released === false) return;
  lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
}

document.addEventListener("visibilitychange", keepScreenOn);
// WebKit refuses until it is asked during a tap. On the window, as a key's own handler may stop the tap.
addEventListener("click", keepScreenOn, true);
keepScreenOn();
