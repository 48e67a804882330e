/** Only if the text differs: a screen reader would read the same words again. */
export function write(target: Element | null, text: string | false | undefined) {
  if (target && target.textContent !== (text || "")) target.textContent = text || "";
  if (target instanceof HTMLButtonElement) target.hidden = !text;
}
