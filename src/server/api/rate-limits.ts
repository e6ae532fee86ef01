/** The rate limits. Each instance counts for itself, in memory. */
import rateLimit, { normalizeIP } from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { RATES } from '../../online/limits.ts';
import { apiError } from '../api-error.ts';

type Rate = Exclude<keyof typeof RATES, 'messagesPerSocketPerMinute' | 'socketsAtOnce'>;

/** Counts the request against a rate, for `key` or else for its address, and throws if that is one too many. */
export type RateLimiter = (request: FastifyRequest, rate: Rate, key?: string) => Promise<void>;

/** An IPv6 user has a whole network of addresses, which count as one. */
export const addressOf = (request: FastifyRequest): string => normalizeIP(request.ip ?? '');

export async function addRateLimits(api: FastifyInstance, scale: number): Promise<RateLimiter> {
  await api.register(rateLimit, { global: false, timeWindow: 60_000, cache: 20_000 });
  const keys = new WeakMap<FastifyRequest, string>();
  const keyGenerator = (request: FastifyRequest): string => keys.get(request) ?? '';
  const counters = new Map<Rate, ReturnType<FastifyInstance['createRateLimit']>>();

  return async (request, rate, key = addressOf(request)) => {
    const limit = Math.ceil(RATES[rate] * scale);
    const count = counters.get(rate) ?? api.createRateLimit({ max: limit, keyGenerator });
    counters.set(rate, count);
    keys.set(request, key);
    const verdict = await count(request);
    if (verdict.isAllowed || !verdict.isExceeded) return;
    const seconds = verdict.ttlInSeconds;
    throw apiError('too-many-requests', `the limit is ${limit} a minute: try again in ${seconds} s`, {
      limit,
      seconds,
    });
  };
}
