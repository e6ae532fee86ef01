/** The formats that are offered by name, as schedules. */
import { type Division, MAX_ROUNDS, type PairingSystem } from '../../../tournament/division.ts';

export const FORMATS = ['swiss', 'swiss-king', 'round-robin', 'knockout', 'swiss-knockout'] as const;
export type Format = (typeof FORMATS)[number];

const times = (length: number, system: PairingSystem): PairingSystem[] => Array.from({ length }, () => system);

/** A round robin or a knockout is given one round, until `fittedSchedule` knows the field. */
export function scheduleOf(format: Format, rounds: number, qualifiers: number): PairingSystem[] {
  if (format === 'round-robin' || format === 'knockout') return [format];
  if (format === 'swiss-king' && rounds > 1) return [...times(rounds - 1, 'swiss'), 'king-of-the-hill'];
  return [...times(rounds, 'swiss'), ...times(format === 'swiss-knockout' ? Math.log2(qualifiers) : 0, 'knockout')];
}

/** The schedule that a round robin or a knockout of these players needs, if it has not begun and has another. */
export function fittedSchedule({ schedule, players, rounds }: Division): PairingSystem[] | undefined {
  const count = players.filter(({ withdrawn }) => !withdrawn).length;
  const [system] = schedule;
  if (rounds.length > 0 || count < 2 || schedule.some((other) => other !== system)) return undefined;
  const cycle = Math.min(count - 1 + (count % 2), MAX_ROUNDS);
  if (system === 'round-robin' && schedule.length % cycle !== 0) return times(cycle, system);
  const depth = Math.ceil(Math.log2(count));
  return system === 'knockout' && schedule.length !== depth ? times(depth, system) : undefined;
}

/** Rounds are added or dropped ahead of the closing ones, so that a last round of king of the hill stays last. */
export function resized(schedule: readonly PairingSystem[], length: number, paired: number): PairingSystem[] {
  const opening = schedule.at(0) ?? 'swiss';
  const at = schedule.findLastIndex((system) => system === opening) + 1;
  if (at < paired) return Array.from({ length }, (_, round) => schedule.at(round) ?? schedule.at(-1) ?? opening);
  const kept = Math.max(at + length - schedule.length, paired, 1);
  const first = Array.from({ length: kept }, (_, round) => (round < at ? schedule[round] : opening));
  return [...first, ...schedule.slice(at)].slice(0, length);
}
