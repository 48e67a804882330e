// A form's fields, as a browser would send them.

// Above the 100 MB that the app takes. Reading a film that was picked by mistake could crash the tab.
const MOST_FILE_BYTES = 120_000_000;

export const urlEncoded = (fields: FormData) =>
  new URLSearchParams([...fields].map(([name, value]) => [name, typeof value === "string" ? value : value.name]));

/** Written out here, since WebKit cannot turn a FormData that holds a file into bytes. Fails if a file cannot be read. */
export async function multipart(fields: FormData) {
  const boundary = crypto.randomUUID();
  const pieces: BlobPart[] = [];
  for (const [name, value] of fields) {
    const isText = typeof value === "string";
    const filename = isText ? "" : `; filename=${quoted(value.name)}`;
    pieces.push(`--${boundary}\r\nContent-Disposition: form-data; name=${quoted(name)}${filename}\r\n\r\n`);
    pieces.push(isText ? value : await contentOf(value), "\r\n");
  }
  pieces.push(`--${boundary}--\r\n`);
  return new Blob(pieces, { type: `multipart/form-data; boundary=${boundary}` });
}

const quoted = (name: string) => `"${name.replace(/["\\\r\n]/g, encodeURIComponent)}"`;

function contentOf(file: File) {
  if (file.size > MOST_FILE_BYTES) throw new RangeError(`${file.name} is too large.`);
  return file.arrayBuffer();
}
