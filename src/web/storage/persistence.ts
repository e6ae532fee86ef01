/** Whether the browser will keep what is stored. Plain HTTP can neither ask nor be told. */

/** Asks the browser never to clear this site's data to make room, and gives its answer. */
export async function requestPersistence(): Promise<boolean> {
  return 'storage' in navigator && navigator.storage.persist().catch(() => false);
}

export async function isPersistent(): Promise<boolean> {
  return 'storage' in navigator && navigator.storage.persisted().catch(() => false);
}

/** Safari, and so every browser on an iPhone, erases a site that is not visited for seven days, unless it is installed. */
export async function isEvictedWhenUnused(): Promise<boolean> {
  const isInstalled = matchMedia('(display-mode: standalone)').matches;
  return navigator.vendor.startsWith('Apple') && !isInstalled && !(await isPersistent());
}
