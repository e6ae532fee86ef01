/** Turns whatever went wrong into the API's `{error, message}`. */
import type { FastifyError, FastifyReply } from 'fastify';
import type { ErrorReply } from '../../online/accounts.ts';
import { statusOf } from '../../online/errors.ts';
import { LIMITS } from '../../online/limits.ts';
import { InputError, printable } from '../../rules/errors.ts';
import { isMissingReference, OUTAGES } from '../db/database.ts';
import type { Services } from '../services.ts';

interface Issue {
  readonly path: readonly PropertyKey[];
  readonly message: string;
}

/** The first few faults, each with the field that has it. */
export function describeIssues(issues: readonly Issue[], whole: string): string {
  const faults = issues.slice(0, 3).map(({ path, message }) => `${path.map(String).join('.') || whole}: ${message}`);
  return printable(faults.join('; ')).slice(0, 500);
}

export function errorReplyFor(error: unknown, services?: Pick<Services, 'database' | 'report'>): ErrorReply {
  if (error instanceof InputError) {
    const { code, message, details } = error;
    return { error: code, message, ...(Object.keys(details).length > 0 && { details }) };
  }
  const { statusCode = 500, message = '' } = error as Partial<FastifyError>;
  if (statusCode === 413) {
    return { error: 'too-large', message: `the body is too large: most routes take ${LIMITS.bodyBytes} bytes` };
  }
  if (statusCode === 415) return { error: 'not-json', message: 'send JSON, with Content-Type: application/json' };
  if (statusCode < 500) return { error: 'bad-request', message: printable(message).slice(0, 200) };
  if (isMissingReference(error)) return { error: 'player-gone', message: 'a player has just left the server' };
  services?.report(error);
  const cause = services?.database.outageOf(error);
  if (cause) return { error: 'unavailable', message: `${OUTAGES[cause]}; send the request again`, details: { cause } };
  return { error: 'server-error', message: 'something went wrong in the server' };
}

export function sendError(reply: FastifyReply, body: ErrorReply): FastifyReply {
  const status = statusOf(body.error);
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  if (status === 429 || status === 503) reply.header('retry-after', body.details?.seconds ?? 1);
  return reply.code(status).type('application/json').removeHeader('content-disposition').send(body);
}
