import { type ClockRules, MINUTE_MS } from './game-rules.ts';

export interface Clocks {
  readonly rules: ClockRules;
  /** Each seat's own time as of `since`. It is negative in overtime. */
  readonly remainingMs: readonly number[];
  /** What is left of this turn's free time. */
  readonly allowanceMs: number;
  /** When the figures above were true. It is absent while the clocks are stopped. */
  readonly since?: number;
}

export function createClocks(rules: ClockRules, players: number): Clocks {
  return { rules, remainingMs: Array.from({ length: players }, () => rules.initialMs), allowanceMs: rules.allowanceMs };
}

/** The clocks once `seat` has thought until `now`. Time never runs backwards, nor past the most overtime allowed. */
export function runClocks(clocks: Clocks, seat: number, now: number): Clocks {
  const { rules, remainingMs, allowanceMs, since } = clocks;
  if (since === undefined || now <= since) return clocks;
  const free = Math.min(allowanceMs, now - since);
  const left = Math.max(remainingMs[seat] - (now - since - free), 0 - (rules.maxOvertimeMs ?? Infinity));
  return { rules, remainingMs: remainingMs.with(seat, left), allowanceMs: allowanceMs - free, since: now };
}

/** The clocks as the turn passes on from `seat`. */
export function pressClock(clocks: Clocks, seat: number, earnsIncrement: boolean): Clocks {
  const { rules, remainingMs } = clocks;
  const left = remainingMs[seat] + (earnsIncrement ? rules.incrementMs : 0);
  return { ...clocks, remainingMs: remainingMs.with(seat, left), allowanceMs: rules.allowanceMs };
}

/** The first millisecond at which `seat`, being on turn, is out of time. */
export function deadlineOf({ rules, remainingMs, allowanceMs, since }: Clocks, seat: number): number | undefined {
  if (since === undefined || rules.maxOvertimeMs === null) return undefined;
  return since + allowanceMs + remainingMs[seat] + rules.maxOvertimeMs + 1;
}

/** The points that a seat's overtime costs. */
export function overtimeCost({ rules, remainingMs }: Clocks, seat: number): number {
  return Math.ceil(Math.max(0, -remainingMs[seat]) / MINUTE_MS) * rules.overtimePenalty;
}
