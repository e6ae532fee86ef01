import { observable } from './observable.ts';

/** A message that is shown over whichever page is open. */
export interface Notice {
  /** A notice replaces an earlier one with the same id. */
  readonly id: string;
  readonly message: string;
  /** A problem stays until it is dismissed, and so does a notice with an action. Any other fades. */
  readonly tone?: 'info' | 'problem';
  readonly action?: { readonly label: string; readonly run: () => void };
}

const FADE_AFTER = 6000;

export const notices = observable<readonly Notice[]>([]);

export function dismissNotice(id: string): void {
  notices.set(notices.get().filter((notice) => notice.id !== id));
}

export function notify(notice: Notice): void {
  notices.set([...notices.get().filter(({ id }) => id !== notice.id), notice]);
  if (notice.tone === 'problem' || notice.action) return;
  setTimeout(() => notices.set(notices.get().filter((other) => other !== notice)), FADE_AFTER);
}
