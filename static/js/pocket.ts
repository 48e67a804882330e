// The pocket edition's outer page. It holds Python in a worker, and shows the app in a frame.
import { openFrame } from "./pocket/frame.js";
import { install, lookForUpdates, takeUpdate } from "./pocket/installing.js";
import { withKeptAnswers } from "./pocket/kept.js";
import { ownTheData, startPython } from "./pocket/python.js";
import { answerWith } from "./pocket/relayed.js";
import { isAble, show, showStopped } from "./pocket/states.js";

async function start() {
  if (!navigator.serviceWorker.controller) return install();
  const worker = await ownTheData(() => show("elsewhere"));
  show("starting");
  await takeUpdate();
  answerWith(withKeptAnswers(startPython(worker, showStopped)));
  openFrame(() => show("playing"));
  lookForUpdates();
}

if (isAble()) start().catch(showStopped);
