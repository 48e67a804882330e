// The page for the cards' names and pictures: each line shows the picture that is picked in it.
import "./page.js";

function showPictures() {
  for (const select of document.querySelectorAll<HTMLSelectElement>(".faces select")) {
    select.closest("li")?.querySelector("use")?.setAttribute("href", `#i-${select.value}`);
  }
}

// After Back, a browser puts the earlier choices into the form again.
for (const type of ["change", "pageshow"]) addEventListener(type, showPictures);
