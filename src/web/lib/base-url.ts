/** Where the app lives, ending in a slash. It is read once, because a relative <base> would drift as the page moves. */
export const APP_ROOT = new URL(document.baseURI);

const base = document.querySelector('base');
if (base) base.href = APP_ROOT.href;

/** The full address of a page or a file of the app, for a link to share or a request. */
export function appUrl(path: string): string {
  return new URL(path.replace(/^\/+/, ''), APP_ROOT).href;
}
