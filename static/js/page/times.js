// Shows each <time> in the phone's own zone.
const STYLES = {
  clock: { timeStyle: "short" },
  day: { dateStyle: "medium", timeStyle: "short" },
  // A bare day is the same day everywhere.
  date: { dateStyle: "medium", timeZone: "UTC" },
};
// The phone's own way of writing dates, if that is in the page's language.
const { lang } = document.documentElement;
const LOCALES = [...navigator.languages.filter((each) => each.split("-")[0] === lang.split("-")[0]), lang];

function localiseTimes() {
  const formats = {};
  for (const time of document.querySelectorAll("time")) {
    const style = time.dataset.style;
    formats[style] ??= new Intl.DateTimeFormat(LOCALES, STYLES[style]);
    time.textContent = formats[style].format(new Date(time.dateTime));
  }
}

document.addEventListener("htmx:after:swap", localiseTimes);
localiseTimes();
