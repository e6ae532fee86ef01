/** Who a request is from, and whether the page that made it is ours. */
import type { FastifyReply, FastifyRequest } from 'fastify';
import { findSession, type Session } from '../accounts/sessions.ts';
import type { Sql } from '../db/tables.ts';
import { apiError } from '../api-error.ts';

export const COOKIE = 'rackful_session';
/** The longest that a browser keeps one. Each visit starts it afresh, since a guest has no other way back in. */
const COOKIE_SECONDS = 400 * 24 * 3600;

/** With `strict`, a bearer token that is not known is an error. A stale cookie never is: its owner is a stranger. */
export async function sessionOf(request: FastifyRequest, db: Sql, strict: boolean): Promise<Session | undefined> {
  // Any other scheme is meant for a proxy in front.
  const bearer = /^Bearer +(\S*)/i.exec(request.headers.authorization ?? '')?.[1];
  const token = bearer ?? request.cookies[COOKIE];
  const session = token ? await findSession(db, token) : undefined;
  if (!session && strict && bearer !== undefined) throw apiError('not-signed-in', 'that token is not known');
  return session;
}

/** A browser would drop a `Secure` cookie that came over plain HTTP, as it does on a home network. */
export function setSessionCookie(reply: FastifyReply, token: string, publicUrl: string | undefined): void {
  const { protocol, host, headers } = reply.request;
  const secure = protocol === 'https' || publicUrl === `https://${host}` || !!headers.origin?.startsWith('https:');
  const maxAge = token === '' ? 0 : COOKIE_SECONDS;
  reply.setCookie(COOKIE, token, { path: '/api', httpOnly: true, sameSite: 'strict', secure, maxAge });
}

/** Refuses what a page of any other origin asks for, even one on another port. Programs send no `Origin`. */
export function checkOrigin({ headers, host }: FastifyRequest, publicUrl: string | undefined): void {
  const { origin } = headers;
  if (origin === undefined || origin === publicUrl || headers['sec-fetch-site'] === 'same-origin') return;
  if ([`http://${host}`, `https://${host}`].includes(origin) && headers['sec-fetch-site'] !== 'cross-site') return;
  throw apiError('bad-origin', 'this request comes from a page of another site; behind a proxy, set --public-url');
}
