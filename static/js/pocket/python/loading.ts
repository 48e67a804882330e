// Starts Pyodide, with Companion and its libraries in place.
import type { Bytes } from "../store.js";
import { here } from "./places.js";
import type { FileSystem, Pyodide } from "./pyodide.js";
import { avoidGcInWebKit, failureToInstantiate } from "./webassembly.js";

const CODE = "/code";

export function loadPython() {
  avoidGcInWebKit();
  return Promise.race([failureToInstantiate(), loadWithBundles()]);
}

async function loadWithBundles(): Promise<Pyodide> {
  const bundles = Promise.all(["libraries", "app"].map(async (name) => (await fetch(here(name))).arrayBuffer()));
  const { loadPyodide } = await import(here("pyodide.mjs"));
  return loadPyodide({
    indexURL: here("."),
    env: { PYTHONPATH: CODE, PYTHONDONTWRITEBYTECODE: "1" },
    async fsInit(files: FileSystem) {
      for (const bundle of await bundles) unpack(new Uint8Array(bundle), files);
    },
  });
}

/** A bundle is a line of names and sizes, and then the contents. Python takes far longer over a zip. */
function unpack(bundle: Bytes, files: FileSystem) {
  let at = bundle.indexOf("\n".charCodeAt(0)) + 1;
  const index: [string, number][] = JSON.parse(new TextDecoder().decode(bundle.subarray(0, at)));
  const folders = new Set(index.map(([name]) => name.replace(/[^/]*$/, "")));
  for (const folder of folders) files.mkdirTree(`${CODE}/${folder}`);
  for (const [name, size] of index) {
    files.writeFile(`${CODE}/${name}`, bundle.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}
