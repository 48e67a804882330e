// Turns the page's SVG scoreboard into a PNG, in the phone's own fonts and time zone.
import "./page.js";
import { byId, element } from "./lib/dom.js";
import { showNotice } from "./page/notice.js";

async function drawPicture() {
  const drawing = byId("drawing");
  byId("banner").setAttribute("fill", getComputedStyle(document.body).getPropertyValue("--accent").trim());
  byId("played").textContent = `${document.querySelector("time").textContent} · Companion`;
  const canvas = element("canvas", "", { width: drawing.getAttribute("width"), height: drawing.getAttribute("height") });
  const pen = canvas.getContext("2d");

  for (const text of drawing.querySelectorAll("[data-fit]")) {
    const size = text.getAttribute("font-size");
    pen.font = `800 ${size}px ${drawing.getAttribute("font-family")}`;
    text.setAttribute("font-size", size * Math.min(1, text.dataset.fit / pen.measureText(text.textContent).width));
  }
  const copy = drawing.cloneNode(true);
  copy.append(...byId("sprite").cloneNode(true).children);
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" }));
  await image.decode();
  pen.drawImage(image, 0, 0);
  canvas.toBlob((png) => (byId("picture").src = byId("save").href = URL.createObjectURL(png)));
}

drawPicture().catch(() => showNotice(byId("picture").dataset.failure));
