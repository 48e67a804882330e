// A live board: a phone's play screen, or the big screen.
import "./lib/words.js";
import "./page.js";
import "./table/cheer.js";
import "./table/flight.js";
import "./table/wake-lock.js";
import "./table/phone.js";
