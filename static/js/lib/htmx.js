// htmx is a classic script, which every page loads before its own.
export const htmx = window.htmx;
