// The games as a file that `companion restore` takes, for when Python will not run.
import { handOver } from "../lib/hand-over.js";
import { storeName } from "./names.js";
import { folder } from "./places.js";
import { load } from "./store.js";
import { withLogApplied } from "./wal.js";

export async function saveTheData() {
  const { files } = await load(storeName(folder.href));
  const database = files.get("companion.db");
  if (!database) throw new Error("Nothing is stored.");
  const whole = withLogApplied(database, files.get("companion.db-wal") ?? new Uint8Array());
  await handOver(new File([whole], "companion-backup.db", { type: "application/octet-stream" }));
}
