// Storage can be switched off or full. Then things last only as long as the page.
type Where = "localStorage" | "sessionStorage";

export function readStored(key: string, where: Where = "localStorage") {
  try {
    return JSON.parse(window[where].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

export function writeStored(key: string, value: unknown, where: Where = "localStorage") {
  try {
    if (value) window[where].setItem(key, JSON.stringify(value));
    else window[where].removeItem(key);
  } catch {
    // As above.
  }
}
