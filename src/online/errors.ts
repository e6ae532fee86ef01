import type { ErrorCode } from '../rules/error-codes.ts';

/**
 * The API's own error codes and their HTTP statuses. Any other code comes from the rules, such as `not-a-word` or
 * `bad-rule`, and has status 422.
 */
export const ERROR_STATUSES = {
  'bad-request': 400,
  'not-signed-in': 401,
  'bad-credentials': 401,
  'bad-pairing-code': 401,
  'bad-recovery-code': 401,
  'wrong-password': 403,
  'bad-origin': 403,
  'server-closed': 403,
  'bad-invite': 403,
  'not-a-player': 403,
  'private-game': 403,
  'not-acquainted': 403,
  blocked: 403,
  'not-found': 404,
  'no-such-user': 404,
  'no-such-game': 404,
  'username-taken': 409,
  'other-user': 409,
  'game-full': 409,
  'game-cancelled': 409,
  'game-not-started': 409,
  'game-started': 409,
  'game-not-over': 409,
  'game-over': 409,
  'stale-turn': 409,
  'not-your-turn': 409,
  'out-of-time': 409,
  'no-takeback': 409,
  'no-word-request': 409,
  'nobody-to-nudge': 409,
  'not-abandoned': 409,
  'nothing-to-undo': 409,
  'player-gone': 409,
  'lexicon-missing': 409,
  'too-large': 413,
  'not-json': 415,
  'rated-needs-people': 422,
  'needs-unrated': 422,
  'too-many-contacts': 422,
  'over-quota': 422,
  'bad-push-address': 422,
  'too-many-games': 422,
  'too-many-chats': 422,
  'too-many-takebacks': 422,
  'too-many-watches': 422,
  'too-many-requests': 429,
  'too-many-sockets': 429,
  'nudged-already': 429,
  'server-error': 500,
  /** The database cannot be used just now. The request may or may not have taken effect: send it again. */
  unavailable: 503,
  'online-off': 503,
} as const satisfies Partial<Record<ErrorCode, number>>;

export type ApiErrorCode = keyof typeof ERROR_STATUSES;

export function statusOf(code: string): number {
  return Object.hasOwn(ERROR_STATUSES, code) ? ERROR_STATUSES[code as ApiErrorCode] : 422;
}
