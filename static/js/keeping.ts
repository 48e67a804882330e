// What the pocket edition's pages do besides, to keep its games safe.
import "./keeping/files.js";
import "./keeping/storage.js";
