// Saved means saved: no answer leaves before all that its request wrote is in lasting storage.
import { type Answer, type Answerer, questionFor, redirectOf } from "../messages.js";
import { storeName } from "../names.js";
import { type OnProgress, openApp } from "./app.js";
import { dataFolder } from "./data.js";
import { folder } from "./places.js";
import type { Pyodide } from "./pyodide.js";
import { setRoomAside, withSpareRoom } from "./spare.js";

// Deleting and erasing are forms, and each adds a row or two before any room is freed.
const BLOCKS_FOR_A_FORM = 4;

export async function serve(pyodide: Pyodide, onProgress: OnProgress): Promise<Answerer> {
  const data = dataFolder(pyodide, storeName(folder));
  async function open() {
    await data.restore();
    return openApp(pyodide, `${folder}app`, onProgress);
  }
  let app = await open();
  setRoomAside();

  /** The spare room is not for growing into, or it would be gone by the time that someone needs it to erase. */
  function saveCompacted(mostBlocksAdded: number) {
    app.compact();
    return data.blocksAdded() > mostBlocksAdded ? data.save() : withSpareRoom(data.save);
  }

  const answerOnceSaved: Answerer = async (question) => {
    const answer = app.answer(question);
    const isForm = question.isPage && question.method === "POST";
    if ((await data.save()) || (await saveCompacted(isForm ? BLOCKS_FOR_A_FORM : 0))) return answer;
    // Memory is ahead of storage, so go back to what was last saved.
    app.close();
    app = await open();
    if (isForm) return { ...answer, lacksRoom: true };
    // The app meets the full disk: it refuses a tap in its own words, and still shows a page.
    return data.whileFull(() => app.answer(question));
  };

  // The browser follows a page's redirects itself.
  return async function answerAndFollow(question): Promise<Answer> {
    const answer = await answerOnceSaved(question);
    const onward = !question.isPage && redirectOf(answer);
    return onward ? answerAndFollow({ ...questionFor(onward), headers: question.headers }) : answer;
  };
}
