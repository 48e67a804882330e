// What the pocket edition's pages do besides, to keep its games safe. It runs before the page is read.
import "./keeping/facts.js";
import "./keeping/files.js";
import "./keeping/requests.js";
