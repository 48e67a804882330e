// The server puts the page's own language in place of each message: see web/rendering/assets.py.
// It finds them by the name `_`, which is a global so that minifying leaves it alone.
declare global {
  var _: (message: string, facts?: Record<string, string | number>) => string;
}

globalThis._ = (message, facts) => message.replace(/\{(\w+)\}/g, (_placeholder, name) => String(facts?.[name]));

export {};
