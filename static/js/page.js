// Every page: dialogs, notices, and times in the phone's own zone.
const $ = (id) => document.getElementById(id);

function element(tag, text, properties) {
  return Object.assign(document.createElement(tag), { textContent: text }, properties);
}

function say(text) {
  $("notice").replaceChildren(...(text ? [element("p", text)] : []));
}

// A notice goes by itself; a question waits longer.
let noticeTimer;
function expireNotice() {
  clearTimeout(noticeTimer);
  if ($("notice").firstChild) noticeTimer = setTimeout(say, $("notice").querySelector(".main") ? 20000 : 9000);
}
new MutationObserver(expireNotice).observe($("notice"), { childList: true });
expireNotice();

// Storage can be switched off. Then things last only as long as the page.
function stored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function store(key, value) {
  try {
    if (value) localStorage.setItem(key, value);
    else localStorage.removeItem(key);
  } catch {
    // As above.
  }
}

function localTimes() {
  const styles = { clock: { timeStyle: "short" }, day: { dateStyle: "medium", timeStyle: "short" } };
  const formats = {};
  for (const time of document.querySelectorAll("time")) {
    const style = time.dataset.style;
    formats[style] ??= new Intl.DateTimeFormat([], styles[style]);
    time.textContent = formats[style].format(new Date(time.dateTime));
  }
}
localTimes();

document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-open]");
  if (opener) $(opener.dataset.open).showModal();
  if (target.closest("[data-close], dialog nav > *")) target.closest("dialog").close();
  if (target.closest("#notice p")) say();
  if (target.closest("[data-print]")) print();
});

// Emptied, the invitation stops asking for the laptop's address.
$("invite")?.addEventListener("close", () => $("invite-card").replaceChildren());

// A tap on the backdrop has the dialog itself as its target.
document.addEventListener("click", ({ target, clientX, clientY }) => {
  if (!target.matches("dialog")) return;
  const box = target.getBoundingClientRect();
  if (clientY < box.top || clientY > box.bottom || clientX < box.left || clientX > box.right) target.close();
});

// A double tap on a form's button sends it once.
let submitted = -Infinity;
document.addEventListener("submit", (event) => {
  if (event.timeStamp - submitted < 1000) event.preventDefault();
  else submitted = event.timeStamp;
});

// A new table opens on its QR code. The timer waits for htmx to wire up the button.
if (location.hash === "#invite") {
  history.replaceState(null, "", location.pathname);
  addEventListener("load", () => setTimeout(() => $("invite-button").click()));
}
