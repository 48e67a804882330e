// At a club, a typed name that is a member's says so, and the form tells the server whom it showed.
// About any other match, the server asks.
type Known = HTMLOptionElement | HTMLButtonElement;

const hasId = (known: Known) => Number(known.dataset.person) > 0;
const key = (name: string) => name.trim().toLowerCase();

// Two people of an old table may differ only in case, so the very spelling comes first.
export function sameName<T extends Known>(typed: string, known: T[]) {
  return known.find(({ value }) => value === typed) ?? known.find(({ value }) => key(value) === key(typed));
}

function showMembers() {
  const known = [...document.querySelectorAll<Known>("[data-person]")].filter(hasId);
  for (const shown of document.querySelectorAll<HTMLInputElement>("[data-member]")) {
    const [field, line] = [shown.dataset.member ?? "", shown.nextElementSibling];
    const sent = new FormData(shown.form ?? undefined);
    const typed = String(sent.get(field));
    // Someone who was picked, or is being asked about, needs no word.
    const settled = [field.replace("name", "picked"), "asked"].some((other) => sent.get(other) === typed);
    const member = settled ? undefined : sameName(typed, known);
    const words = member ? (shown.dataset.says ?? "").replace("{name}", () => member.value) : "";
    shown.value = member?.dataset.person ?? "";
    if (line && line.textContent !== words) line.textContent = words;
  }
}

for (const type of ["input", "pageshow", "htmx:after:swap"]) addEventListener(type, showMembers);
