/** An id that no other tab or device will choose. Plain HTTP has no `crypto.randomUUID`. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(14)), (byte) => (byte % 32).toString(32)).join('');
}
