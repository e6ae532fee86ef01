/** The server's HTTP routes, typed from the table that the server itself is built on. */
import type { ErrorReply } from '../../../online/accounts.ts';
import type { BodyOf, QueryOf, ReplyOf, RouteName, Routes } from '../../../online/routes.ts';
import type { ErrorCode } from '../../../rules/error-codes.ts';
import { InputError } from '../../../rules/errors.ts';
import { appUrl } from '../../lib/base-url.ts';

/** Importing the table would bring every schema along, so the compiler checks this copy against it. */
const ROUTES = {
  server: 'GET /api/server',
  createGuest: 'POST /api/guests',
  signIn: 'POST /api/sessions',
  signOut: 'DELETE /api/sessions/current',
  signOutOthers: 'DELETE /api/sessions/others',
  createPairing: 'POST /api/pairings',
  pairDevice: 'POST /api/pairings/claim',
  rename: 'PATCH /api/me',
  setPassword: 'PUT /api/me/password',
  createRecoveryCode: 'POST /api/me/recovery-code',
  recover: 'POST /api/recoveries',
  exportMe: 'GET /api/me/export',
  deleteMe: 'DELETE /api/me',
  subscribe: 'PUT /api/me/push',
  unsubscribe: 'DELETE /api/me/push',
  contacts: 'GET /api/me/contacts',
  addFriend: 'POST /api/me/contacts',
  changeContact: 'PATCH /api/me/contacts/:id',
  syncAccount: 'GET /api/me/sync',
  sync: 'POST /api/me/sync',
  ratings: 'GET /api/ratings',
  lobby: 'GET /api/lobby',
  listGames: 'GET /api/games',
  createGame: 'POST /api/games',
  seek: 'POST /api/seeks',
  getGame: 'GET /api/games/:id',
  join: 'POST /api/games/:id/join',
  ready: 'POST /api/games/:id/ready',
  leave: 'POST /api/games/:id/leave',
  move: 'POST /api/games/:id/moves',
  takeback: 'POST /api/games/:id/takeback',
  allowWord: 'POST /api/games/:id/word',
  nudge: 'POST /api/games/:id/nudge',
  claim: 'POST /api/games/:id/claim',
  rematch: 'POST /api/games/:id/rematch',
  markSeen: 'POST /api/games/:id/seen',
  getChat: 'GET /api/games/:id/chat',
  chat: 'POST /api/games/:id/chat',
  listClubs: 'GET /api/clubs',
  createClub: 'POST /api/clubs',
  getClub: 'GET /api/clubs/:id',
  changeClub: 'PATCH /api/clubs/:id',
  deleteClub: 'DELETE /api/clubs/:id',
  joinClub: 'POST /api/clubs/:id/join',
  addMembers: 'POST /api/clubs/:id/members',
  changeMember: 'PATCH /api/members/:id',
  memberRecords: 'GET /api/members/:id/records',
  addClubResult: 'POST /api/clubs/:id/results',
  deleteClubResult: 'DELETE /api/club-results/:id',
  createLeague: 'POST /api/clubs/:id/leagues',
  getLeague: 'GET /api/leagues/:id',
  changeLeague: 'PATCH /api/leagues/:id',
  enterLeague: 'PUT /api/leagues/:id/entry',
  createTournament: 'POST /api/clubs/:id/tournaments',
  getTournament: 'GET /api/tournaments/:id',
  direct: 'POST /api/tournaments/:id/acts',
  tournamentLog: 'GET /api/tournaments/:id/log',
  enterTournament: 'PUT /api/tournaments/:id/entry',
  tableKeys: 'GET /api/tournaments/:id/tables',
  reportScores: 'POST /api/tournaments/:id/reports',
  importResults: 'POST /api/tournaments/:id/import',
  exportResults: 'GET /api/tournaments/:id/export',
  listBroadcasts: 'GET /api/broadcasts',
  createBroadcast: 'POST /api/broadcasts',
  getBroadcast: 'GET /api/broadcasts/:id',
  getLatestBroadcast: 'GET /api/broadcasts/:id/game',
  publishGame: 'PUT /api/broadcasts/:id/game',
  changeBroadcast: 'PATCH /api/broadcasts/:id',
  deleteBroadcast: 'DELETE /api/broadcasts/:id',
  listDuplicates: 'GET /api/duplicates',
  createDuplicate: 'POST /api/duplicates',
  getDuplicate: 'GET /api/duplicates/:id',
  joinDuplicate: 'POST /api/duplicates/:id/join',
  controlDuplicate: 'POST /api/duplicates/:id/control',
  playDuplicate: 'PUT /api/duplicates/:id/play',
  deleteDuplicate: 'DELETE /api/duplicates/:id',
} satisfies { [N in RouteName]?: Routes[N]['route'] };

const TIMEOUT_MS = 15_000;

/** Differs between visitors, so that a server that restarts is not met by everyone at once. */
const JITTER = 0.5 + Math.random() / 2;

/** The wait before trying the server again. */
export const retryDelay = (failures: number): number => Math.min(500 * 2 ** failures, 8000) * JITTER;

/** These are no fault of the request. A tunnel that is down answers as a host with no server does. */
const TRANSIENT_ERRORS: readonly (ErrorCode | '')[] = ['unreachable', 'no-server', 'unavailable', 'too-many-requests'];

interface Request<N extends RouteName> {
  readonly id?: string;
  readonly query?: QueryOf<N>;
  readonly body?: BodyOf<N>;
  readonly timeoutMs?: number;
  /** The request goes on after the page has closed. */
  readonly keepalive?: boolean;
}

/** A later server may send a code that this page does not know: its English message is then shown. */
export const errorFrom = ({ error, message, details }: ErrorReply): InputError =>
  new InputError(error as ErrorCode, message, details);

export const codeOf = (error: unknown): ErrorCode | '' => (error instanceof InputError ? error.code : '');

export const isTransient = (error: unknown): boolean => TRANSIENT_ERRORS.includes(codeOf(error));

const unreachable = (): InputError => new InputError('unreachable', 'the server cannot be reached');

function parse(text: string): Partial<ErrorReply> | undefined {
  try {
    return (JSON.parse(text) as Partial<ErrorReply> | null) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Throws an input error with the server's code, or `unreachable`, or `no-server` if something else answers. */
export async function call<N extends keyof typeof ROUTES>(name: N, request: Request<N> = {}): Promise<ReplyOf<N>> {
  const { id = '', query = {}, body, keepalive, timeoutMs = TIMEOUT_MS } = request;
  const [method, path] = ROUTES[name].split(' ');
  const url = new URL(appUrl(path.replace(':id', encodeURIComponent(id))));
  for (const [key, value] of Object.entries(query as Record<string, string | number | undefined>)) {
    if (value !== undefined) url.searchParams.set(key, String(value));
  }
  const content = body && { headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const [response, reply] = await fetch(url, { method, keepalive, signal: AbortSignal.timeout(timeoutMs), ...content })
    .then(async (answer) => [answer, parse(await answer.text())] as const)
    .catch(() => Promise.reject(unreachable()));
  if (response.ok && reply) return reply as ReplyOf<N>;
  if (typeof reply?.message === 'string' && /^[a-z-]+$/.test(reply.error ?? '')) throw errorFrom(reply as ErrorReply);
  throw response.status >= 500 ? unreachable() : new InputError('no-server', 'no game server answers at this address');
}

const waitingRetries: (() => void)[] = [];

export function retryNow(): void {
  for (const resume of waitingRetries.splice(0)) resume();
}

/**
 * Repeats an idempotent request until the server answers it. A TanStack mutation would pause in a hidden tab and could
 * not be hurried by `retryNow`, and the player's clock runs meanwhile.
 */
export async function retry<T>(request: () => Promise<T>, onDelay?: () => void): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await request();
    } catch (error) {
      if (!isTransient(error)) throw error;
      onDelay?.();
      await new Promise<void>((resolve) => {
        waitingRetries.push(resolve);
        setTimeout(resolve, retryDelay(failures));
      });
    }
  }
}
