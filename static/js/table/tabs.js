// A browser allows six connections to a host, so of the tabs on show only the newest keep a stream.
import { createSignal } from "../lib/signal.js";
import { pageId } from "./board.js";

const MOST_STREAMS = 3;

const channel = new BroadcastChannel("streams");
const newerTabs = new Set();

export const mayKeepStream = () => newerTabs.size < MOST_STREAMS;
export const crowdedOut = createSignal();

export function becomeNewestTab() {
  newerTabs.clear();
  channel.postMessage(pageId);
}

channel.onmessage = ({ data: tab }) => {
  if (!newerTabs.has(tab) && newerTabs.add(tab).size === MOST_STREAMS) crowdedOut.emit();
};
