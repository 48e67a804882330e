// Turns the page's drawing into a PNG, dated in the phone's own time zone, and copies its text.
import "./page.js";
import { byId } from "./lib/dom.js";
import { showNotice } from "./page/notice.js";

const part = <T = HTMLElement>(id: string) => byId(id) as T;
const drawing = part<SVGSVGElement>("drawing");
const picture = part<HTMLImageElement>("picture");
const style = getComputedStyle(document.body);

async function withoutText() {
  const copy = drawing.cloneNode(true) as SVGSVGElement;
  for (const text of copy.querySelectorAll("text")) text.remove();
  copy.append(...(part("sprite").cloneNode(true) as Element).children);
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" }));
  await image.decode();
  return image;
}

/** An SVG that is drawn as an image cannot use the page's typeface, and a canvas can. */
async function write(pen: CanvasRenderingContext2D, text: SVGTextElement) {
  const number = (name: string) => Number(text.getAttribute(name));
  const font = (scale: number) => `${number("font-weight")} ${number("font-size") * scale}px ${style.fontFamily}`;
  const words = text.textContent ?? "";
  // If it does not load, the phone's own font will do.
  await document.fonts.load(font(1)).catch(() => {});
  pen.font = font(1);
  pen.font = font(Math.min(1, number("data-fit") / pen.measureText(words).width));
  pen.fillStyle = text.getAttribute("fill") as string;
  pen.textAlign = text.dataset.align as CanvasTextAlign;
  pen.fillText(words, number("x"), number("y"));
}

async function drawPicture() {
  part("banner").setAttribute("fill", style.getPropertyValue("--accent").trim());
  part("played").prepend(`${document.querySelector("time")?.textContent} · `);
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [Number(drawing.getAttribute("width")), Number(drawing.getAttribute("height"))];
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.drawImage(await withoutText(), 0, 0);
  const scale = canvas.width / drawing.viewBox.baseVal.width;
  pen.scale(scale, scale);
  for (const text of drawing.querySelectorAll("text")) await write(pen, text);
  const png = await new Promise<Blob | null>((made) => canvas.toBlob(made));
  picture.src = URL.createObjectURL(png as Blob);
  part<HTMLAnchorElement>("save").href = picture.src;
}

/** Over plain HTTP there is no clipboard API. */
function copyText({ dataset }: HTMLElement) {
  getSelection()?.selectAllChildren(part("post"));
  showNotice(document.execCommand("copy") ? dataset.done : dataset.failure);
}

document.getElementById("copy")?.addEventListener("click", () => copyText(part("copy")));
drawPicture().catch(() => showNotice(picture.dataset.failure));
