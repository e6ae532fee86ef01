export const HOME_PATH = '/online';
export const ACCOUNT_PATH = '/online/account';
export const SIGN_IN_PATH = '/online/sign-in';

export function gamePath(id: string, invite?: string | null): string {
  return `/game/${encodeURIComponent(id)}${invite ? `?invite=${encodeURIComponent(invite)}` : ''}`;
}
