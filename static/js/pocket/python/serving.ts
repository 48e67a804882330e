// Saved means saved: no answer leaves before all that its request wrote is in lasting storage.
import { type Answer, type Answerer, questionFor, redirectOf } from "../messages.js";
import { storeName } from "../names.js";
import { type OnProgress, openApp } from "./app.js";
import { dataFolder } from "./data.js";
import { folder } from "./places.js";
import type { Pyodide } from "./pyodide.js";
import { setRoomAside, withSpareRoom } from "./spare.js";

const NOT_SAVED = 503;

export async function serve(pyodide: Pyodide, onProgress: OnProgress): Promise<Answerer> {
  const data = dataFolder(pyodide, storeName(folder));
  async function open() {
    await data.restore();
    return openApp(pyodide, `${folder}app`, onProgress);
  }
  let app = await open();
  setRoomAside();

  /** Closing SQLite moves its log into the database. If the files are then no larger, they may use the spare room. */
  async function saveCompacted() {
    app.close();
    const isSaved = data.hasGrown() ? await data.save() : await withSpareRoom(data.save);
    app = await open();
    return isSaved;
  }

  const answerOnceSaved: Answerer = async (question) => {
    const answer = app.answer(question);
    if ((await data.save()) || (await saveCompacted())) return answer;
    // The app is back at what was last saved. Let it meet the full disk, and say so itself.
    const second = data.whileFull(() => app.answer(question));
    return { ...second, lacksRoom: second.status === NOT_SAVED };
  };

  // The browser follows a page's redirects itself.
  return async function answerAndFollow(question): Promise<Answer> {
    const answer = await answerOnceSaved(question);
    const onward = !question.isPage && redirectOf(answer);
    return onward ? answerAndFollow({ ...questionFor(onward), headers: question.headers }) : answer;
  };
}
