// A live board: a phone's play screen, or the big screen.
import "./lib/words.js";
import "./page.js";
import "./table/announcer.js";
import "./table/cheer.js";
import "./table/focus.js";
import "./table/scroll.js";
import "./table/wake-lock.js";
import "./table/phone.js";
