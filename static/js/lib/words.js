// The server puts the page's own language in place of each message: see web/rendering/assets.py.
export const _ = (message, facts) => message.replace(/\{(\w+)\}/g, (placeholder, name) => facts[name]);
