/** Lines, whichever system's breaks part them. */
export function splitLines(text: string): string[] {
  return text.split(/\r\n|\r|\n/);
}
