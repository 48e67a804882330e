// Turns the page's SVG scoreboard into a PNG, in the phone's own fonts and time zone.
async function drawPicture() {
  const drawing = $("drawing");
  $("banner").setAttribute("fill", getComputedStyle(document.body).getPropertyValue("--accent").trim());
  $("played").textContent = `${document.querySelector("time").textContent} · Companion`;
  const canvas = element("canvas", "", { width: drawing.getAttribute("width"), height: drawing.getAttribute("height") });
  const pen = canvas.getContext("2d");

  for (const text of drawing.querySelectorAll("[data-fit]")) {
    const size = text.getAttribute("font-size");
    pen.font = `800 ${size}px ${drawing.getAttribute("font-family")}`;
    text.setAttribute("font-size", size * Math.min(1, text.dataset.fit / pen.measureText(text.textContent).width));
  }
  const copy = drawing.cloneNode(true);
  copy.append(...$("sprite").cloneNode(true).children);
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" }));
  await image.decode();
  pen.drawImage(image, 0, 0);
  canvas.toBlob((png) => ($("picture").src = $("save").href = URL.createObjectURL(png)));
}

drawPicture().catch(() => say("This browser could not draw the picture. A screenshot of the scoreboard will do."));
