// Gives a file to the person: through the phone's share sheet, or else as a download.

/** False if there is no share sheet, or it will not take this file, or the tap was too long ago. */
async function share(file: File) {
  if (!navigator.canShare?.({ files: [file] })) return false;
  return navigator.share({ files: [file] }).then(
    () => true,
    // Closing the sheet is an answer too.
    ({ name }) => name === "AbortError",
  );
}

export async function handOver(file: File) {
  if (await share(file)) return;
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name }).click();
}
