// Shows each <time> in the phone's own zone.
const STYLES = {
  clock: { timeStyle: "short" },
  day: { dateStyle: "medium", timeStyle: "short" },
  // A bare day is the same day everywhere.
  date: { dateStyle: "medium", timeZone: "UTC" },
};

export function localiseTimes() {
  const formats = {};
  for (const time of document.querySelectorAll("time")) {
    const style = time.dataset.style;
    formats[style] ??= new Intl.DateTimeFormat([], STYLES[style]);
    time.textContent = formats[style].format(new Date(time.dateTime));
  }
}

document.addEventListener("htmx:after:swap", localiseTimes);
localiseTimes();
