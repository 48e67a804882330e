// "This phone is Ana's": a highlight and a buzz, known to this phone alone.
const meKey = `me ${tablePath}`;
let me = stored(meKey);
let wasUp = true;

document.addEventListener("click", ({ target }) => {
  const choice = target.closest("button[data-me]");
  if (choice) store(meKey, (me = choice.dataset.me));
});

function markMe() {
  const seat = board().people.split(" ").indexOf(me);
  for (const each of document.querySelectorAll(`#board .s${seat}`)) each.classList.add("me");
  const up = Boolean(document.querySelector("#board:not([data-past]) #play .turn.me"));
  if (up && !wasUp && !board().query) navigator.vibrate?.(150);
  wasUp = up;
}
document.addEventListener("htmx:after:swap", markMe);
markMe();
