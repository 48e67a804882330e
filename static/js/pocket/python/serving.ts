// Saved means saved: no answer leaves before all that its request wrote is in lasting storage.
import type { Answerer } from "../messages.js";
import { openApp } from "./app.js";
import { dataFolder } from "./data.js";
import type { Pyodide } from "./pyodide.js";

export async function serve(pyodide: Pyodide, folder: string): Promise<Answerer> {
  const data = dataFolder(pyodide, `companion ${new URL(folder).pathname}`);
  async function open() {
    await data.restore();
    return openApp(pyodide, `${folder}app`);
  }
  let app = await open();
  return async (question) => {
    const answer = app.answer(question);
    try {
      await data.save();
      return answer;
    } catch {
      // Memory is ahead of storage. Go back, and let the app meet the full disk and say so itself.
      app.close();
      app = await open();
      return data.whileFull(() => app.answer(question));
    }
  };
}
