/** What a route's handler is given and must give back, as the table of routes says. */
import type { Readable } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type * as z from 'zod';
import type { ReplyOf, RouteName, Routes } from '../../online/routes.ts';
import type { Session } from '../accounts/sessions.ts';
import type { Services } from '../services.ts';
import type { RateLimiter } from './rate-limits.ts';

export interface ApiContext extends Services {
  readonly limitRate: RateLimiter;
  /** The origin at which others reach the server, if the operator has given it. */
  readonly publicUrl: string | undefined;
}

export interface Call<N extends RouteName> {
  readonly request: FastifyRequest;
  readonly reply: FastifyReply;
  readonly session: Routes[N]['access'] extends 'user' ? Session : Session | undefined;
  /** From the path, for a route that has one. */
  readonly id: string;
  readonly body: Routes[N] extends { body: infer S } ? z.output<S> : undefined;
  readonly query: Routes[N] extends { query: infer S } ? z.output<S> : undefined;
}

/** The routes whose paths start with one of these words. */
export type RoutesUnder<Word extends string> = {
  [N in RouteName]: Routes[N]['route'] extends `${string} /api/${Word}${'' | `/${string}`}` ? N : never;
}[RouteName];

export type Handlers<Names extends RouteName = RouteName> = {
  readonly [N in Names]: (call: Call<N>) => ReplyOf<N> | Readable | Promise<ReplyOf<N> | Readable>;
};
