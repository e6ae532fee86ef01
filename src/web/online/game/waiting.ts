/** What is worth saying, unasked, about a turn that takes long. */
import type { GameReply } from '../../../online/games.ts';
import { LIMITS } from '../../../online/limits.ts';

/** After this long a nudge is offered at the table, and not only in the menu. */
const SLOW_MS = 6 * 3_600_000;

type Turn = Pick<GameReply, 'yourTurn' | 'turnAt' | 'deadline' | 'nudgeAt' | 'claimAt' | 'nudged' | 'acceptAt'>;

export type Wait =
  | { readonly kind: 'claim' | 'nudge' | 'nudged' }
  | { readonly kind: 'accepts' | 'claimFrom' | 'moveBy'; readonly at: number };

export const isDue = (time: number | null, now: number): boolean => time !== null && now >= time;

/** `muted` says that a nudge may have come from someone whom the viewer has muted. */
export function waitOf(turn: Turn, now: number, muted: boolean): Wait | undefined {
  const { yourTurn, turnAt, deadline, nudgeAt, claimAt, nudged, acceptAt } = turn;
  if (turnAt === null) return undefined;
  if (acceptAt !== null) return { kind: 'accepts', at: acceptAt };
  if (yourTurn) {
    const at = turnAt + LIMITS.abandonedMs;
    if (deadline === null && now >= turnAt + LIMITS.abandonedMs / 2) return { kind: 'moveBy', at };
    return nudged && !muted ? { kind: 'nudged' } : undefined;
  }
  if (isDue(claimAt, now)) return { kind: 'claim' };
  if (now < turnAt + SLOW_MS) return undefined;
  if (isDue(nudgeAt, now)) return { kind: 'nudge' };
  return claimAt === null ? undefined : { kind: 'claimFrom', at: claimAt };
}
