// Two changes to how Pyodide's WebAssembly is loaded. Pyodide has no setting for either.
import type { Bytes } from "../store.js";

// Two small modules use WebAssembly's garbage collection. These are among their exports.
const GC_EXPORTS = /Jsv_GetError_import|trampoline_call/;
const GC_MODULE_MOST_BYTES = 1024;

// On an iPhone every browser is WebKit, and an iPad calls itself a Mac. Chrome also says "AppleWebKit".
const isWebKit = navigator.userAgent.includes("AppleWebKit") && !navigator.userAgent.includes("Chrome/");

function refuseGc(module: Bytes) {
  if (module.byteLength <= GC_MODULE_MOST_BYTES && GC_EXPORTS.test(new TextDecoder().decode(module)))
    throw new WebAssembly.CompileError("Garbage collection is not used in WebKit.");
}

/**
 * Garbage collection is reported to crash iOS 18.2 to 18.5: WebKit bug 293113.
 * Where those two modules fail to compile, Pyodide does their work in JavaScript.
 */
export function avoidGcInWebKit() {
  if (!isWebKit) return;
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (module) => {
    refuseGc(module as Bytes);
    return compile(module);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [module]) {
      refuseGc(module);
      return new Module(module);
    },
  });
}

/** Rejects if Pyodide's main module fails to load. Pyodide itself only logs that, and waits for ever. */
export function failureToInstantiate() {
  const { instantiateStreaming } = WebAssembly;
  return new Promise<never>((_, reject) => {
    WebAssembly.instantiateStreaming = (...given) => {
      const instance = instantiateStreaming(...given);
      instance.catch(reject);
      return instance;
    };
  });
}
