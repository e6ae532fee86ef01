/** Puts a number on the installed app's icon, from a page or the service worker. 0 clears it. */
export async function setAppBadge(count: number): Promise<void> {
  // Not every browser has it, and Safari refuses it where notifications are off.
  if ('setAppBadge' in navigator) await navigator.setAppBadge(count).catch(() => undefined);
}
