/** The outcome of a call between threads. An `InputError` crosses as data, since cloning would strip it of its class. */
import type { ErrorCode } from './error-codes.ts';
import { type ErrorDetails, InputError } from './errors.ts';

export type Reply = { value: unknown } | { error: { code: ErrorCode; message: string; details: ErrorDetails } };

/** Anything else that `work` throws is thrown on. */
export async function replyTo(work: () => unknown): Promise<Reply> {
  try {
    return { value: await work() };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { error: { code: error.code, message: error.message, details: error.details } };
  }
}

export function valueOf(reply: Reply): unknown {
  if ('value' in reply) return reply.value;
  throw new InputError(reply.error.code, reply.error.message, reply.error.details);
}
