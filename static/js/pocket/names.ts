// What the browser keeps things under. One site may hold several Companions, each in its own folder.
export const cacheName = (folder: string, version: string) => `companion ${folder} ${version}`;
export const lockName = (folder: string) => `companion ${folder}`;
export const storeName = (folder: string) => `companion ${new URL(folder).pathname}`;
