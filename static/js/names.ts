// A form in which people are named.
import "./page.js";
import "./lib/members.js";
