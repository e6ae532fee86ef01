/** Splits at any line ending. It is apart from `decodeText`, so that its callers need not load the decoder. */
export function splitLines(text: string): string[] {
  return text.split(/\r\n|\r|\n/);
}
