// The pocket edition's outer page. It holds Python in a worker, and shows the app in a frame.
import { isSafariTab } from "./lib/installed.js";
import { answerWith, declineAll } from "./pocket/answering.js";
import { closeFrame, openFrame } from "./pocket/frame.js";
import { fetchUpdate, install, lookForUpdates, takeUpdate } from "./pocket/installing.js";
import { firstPage, withKeptAnswers } from "./pocket/kept.js";
import { type Ending, ownTheData, stopPython, takeFromOtherTab } from "./pocket/python.js";
import { saveTheData } from "./pocket/rescue.js";
import { isAble, onPress, resume, show, showReason, showUnsaved } from "./pocket/states.js";
import { waiting } from "./pocket/waiting.js";

async function start() {
  waiting.began();
  const [startPython, address] = await Promise.all([ownTheData(end), firstPage()]);
  await takeUpdate();
  answerWith(withKeptAnswers(startPython()));
  openFrame(address, () => {
    show("playing");
    waiting.ended();
  });
  lookForUpdates();
}

function shutDown() {
  stopPython();
  declineAll();
  closeFrame();
}

function end(ending: Ending) {
  shutDown();
  if (typeof ending === "string") return show(ending);
  showReason(ending.stopped);
  show("stopped");
}

/** What stopped it may have been mended since. */
async function startAgain() {
  shutDown();
  show("starting");
  try {
    await fetchUpdate();
    await takeUpdate();
  } finally {
    location.reload();
  }
}

async function playHere() {
  await takeFromOtherTab();
  location.reload();
}

async function rescue() {
  showUnsaved(false);
  await saveTheData().catch(() => showUnsaved(true));
}

function begin() {
  if (navigator.serviceWorker.controller) start().catch((error) => end({ stopped: `${error}` }));
  // The icon has storage of its own, so a download or a game in this tab would be of no use to it.
  else if (isSafariTab && navigator.maxTouchPoints > 0) show("home-screen");
  else install();
}

onPress("stay", install);
onPress("download-again", install);
onPress("start-again", startAgain);
onPress("play-here", playHere);
onPress("rescue", rescue);
onPress("back", () => resume());
if (isAble) begin();
