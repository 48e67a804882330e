// A live board: a phone's play screen, or the big screen.
import "./lib/words.js";
import "./page.js";
import "./table/address.js";
import "./table/announcer.js";
import "./table/caller.js";
import "./table/cheer.js";
import "./table/focus.js";
import "./table/me.js";
import "./table/outcomes.js";
import "./table/scroll.js";
import "./table/thumb.js";
import "./table/updates.js";
import "./table/wake-lock.js";
