export const byId = (id) => document.getElementById(id);

export const isPocket = "pocket" in document.body.dataset;

export function element(tag, text, properties) {
  return Object.assign(document.createElement(tag), { textContent: text }, properties);
}

// Only for HTML from this server.
export const parse = (html) => element("template", "", { innerHTML: html }).content;

export const afterPaint = (action) => requestAnimationFrame(() => setTimeout(action));
