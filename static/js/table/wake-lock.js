// Browsers offer this only over HTTPS or on localhost, and let go whenever the page is hidden.
function keepScreenOn() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

document.addEventListener("visibilitychange", keepScreenOn);
keepScreenOn();
