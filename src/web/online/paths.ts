export const HOME_PATH = '/online';
export const ACCOUNT_PATH = '/online/account';
export const BLOCKED_PATH = '/online/blocked';
export const SIGN_IN_PATH = '/online/sign-in';
export const RECOVER_PATH = '/online/recover';

/** The state of a navigation to a game that the player has just asked for with a tap. */
export const ARRIVES_READY = { ready: true };

export function gamePath(id: string, invite?: string | null): string {
  return `/game/${encodeURIComponent(id)}${invite ? `?invite=${encodeURIComponent(invite)}` : ''}`;
}
