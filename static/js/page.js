// What every page does. A page with a script of its own imports this first.
import "./page/dialogs.js";
import "./page/forms.js";
import "./page/invite.js";
import "./page/language.js";
import "./page/notice.js";
import "./page/print.js";
import "./page/times.js";
import "./page/zone.js";
