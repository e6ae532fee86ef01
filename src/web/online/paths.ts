export const HOME_PATH = '/online';
export const ACCOUNT_PATH = '/online/account';
export const BLOCKED_PATH = '/online/blocked';
export const SIGN_IN_PATH = '/online/sign-in';
export const RECOVER_PATH = '/online/recover';

export function gamePath(id: string, invite?: string | null): string {
  return `/game/${encodeURIComponent(id)}${invite ? `?invite=${encodeURIComponent(invite)}` : ''}`;
}
