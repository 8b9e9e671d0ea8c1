const MOST_FILE_BYTES = 1_000_000;

/** A text file in whichever encoding an editor saved it. @param {File} file */
export async function readText(file) {
  if (file.size > MOST_FILE_BYTES) throw new Error(`${file.name} is larger than 1 MB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const wide = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  try {
    return new TextDecoder(wide ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
