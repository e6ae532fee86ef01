/**
 * Makes Back close the top dialog and stay on the page.
 *
 * The first dialog on a page puts a guard entry into the history just behind the page's own. Back lands on it, and is
 * undone if a dialog was open or carried on if none was. Closing a dialog in any other way leaves the history alone:
 * going back takes time, and would undo a navigation that the dialog's own button starts.
 */

type Role = 'guard' | 'guarded';

const closers: (() => void)[] = [];

const role = (): Role | undefined => (history.state as { dialogs?: Role } | null)?.dialogs;
/** The rest of the state is the router's. */
const stateAs = (dialogs?: Role): object => ({ ...(history.state as object | null), dialogs });

/** Has Back call `close` until the returned function is called. */
export function closeOnBack(close: () => void): () => void {
  if (role() !== 'guarded') {
    history.replaceState(stateAs('guard'), '');
    // Passing through the guard must not scroll the page to where it once was.
    history.scrollRestoration = 'manual';
    history.pushState(stateAs('guarded'), '');
    history.scrollRestoration = 'auto';
  }
  closers.push(close);
  return () => void closers.splice(closers.indexOf(close), 1);
}

/** Call it before the router starts, so that the router never hears of a Back that is undone. */
export function watchBackButton(): void {
  let returning = false;
  const onPopState = (event: PopStateEvent): void => {
    if (returning) {
      returning = false;
      event.stopImmediatePropagation();
    } else if (role() === 'guard' && closers.length > 0) {
      returning = true;
      event.stopImmediatePropagation();
      history.forward();
      closers.at(-1)?.();
    } else if (role() === 'guard') {
      // As an ordinary entry it lets Forward through, and can be stayed on if nothing lies behind it.
      history.replaceState(stateAs(), '');
      history.back();
    }
  };
  addEventListener('popstate', onPopState);
  if (role() === 'guard') history.replaceState(stateAs(), '');
}
