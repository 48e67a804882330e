// Where the worker finds things. Its own address is FOLDER/VERSION/python.js.
export const here = (name: string) => new URL(name, location.href).href;
export const folder = here("..");
export const version = here(".").slice(folder.length, -1);
