// A double tap on a form's button sends it once.
const RESUBMIT_MS = 1000;

let submittedAt = -Infinity;

document.addEventListener("submit", (event) => {
  if (event.timeStamp - submittedAt < RESUBMIT_MS) event.preventDefault();
  else submittedAt = event.timeStamp;
});
