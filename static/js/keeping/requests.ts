// Hands every script's request and every form to the outer page. What a browser sends itself, it may
// send to the network if the service worker is slow or gone. The page's policy forbids it to.
import { type Answer, exchange, type FromFrame, questionOf, responseOf } from "../pocket/messages.js";
import { multipart, urlEncoded } from "./fields.js";

const askOuterPage = <Reply>(message: FromFrame) => exchange<Reply | null>(parent, message);

window.fetch = async (address, options) => {
  const request = new Request(address, options);
  const answer = await askOuterPage<Answer>({ question: await questionOf(request) });
  request.signal.throwIfAborted();
  if (!answer) throw new TypeError("Companion is not running in this tab.");
  return responseOf(answer);
};

/** As the browser would, but for the last step: the frame goes to the form's address, and finds the answer there. */
async function send(form: HTMLFormElement, button: HTMLElement | null) {
  const setting = (name: string) => button?.getAttribute(`form${name}`) ?? form.getAttribute(name) ?? "";
  const address = new URL(setting("action"), location.href);
  address.hash = "";
  const fields = new FormData(form, button);
  if (setting("method") !== "post") {
    address.search = `${urlEncoded(fields)}`;
    return location.assign(address);
  }
  const hasFiles = setting("enctype") === "multipart/form-data";
  const body = hasFiles ? await multipart(fields).catch(() => null) : urlEncoded(fields);
  if (!body) return parent.postMessage("unreadable-file" satisfies FromFrame);
  const question = await questionOf(new Request(address, { method: "POST", body }));
  if (await askOuterPage<boolean>({ form: { ...question, isPage: true } })) location.assign(address);
}

// On the window, so that the page's own listeners come first.
addEventListener("submit", (event) => {
  const form = event.target as HTMLFormElement;
  if (event.defaultPrevented || form.getAttribute("method") === "dialog") return;
  event.preventDefault();
  if (form.hasAttribute("aria-busy")) return;
  form.setAttribute("aria-busy", "true");
  send(form, event.submitter).finally(() => form.removeAttribute("aria-busy"));
});
