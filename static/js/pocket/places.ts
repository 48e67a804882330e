// Where the outer page finds things, and what it notes for its next start.
import { readStored, writeStored } from "../lib/storage.js";

export const folder = new URL(".", location.href);
export const version = document.body.dataset.version as string;
export const frontPage = `${folder}app/`;

// The address that this tab showed lasts only for a reload.
const WHERE = { address: "sessionStorage", language: "localStorage" } as const;
type Note = keyof typeof WHERE;

export const noted = (name: Note): string | null => readStored(`${name} ${folder.pathname}`, WHERE[name]);
export const note = (name: Note, value: string | null) => writeStored(`${name} ${folder.pathname}`, value, WHERE[name]);
