/** The few kinds of game that are offered before all the presets and settings. */
import { CalendarDays, Coffee, type LucideIcon, Timer, Trophy } from 'lucide-react';
import { createRules, MINUTE_MS, type RuleSettings } from '../../../rules/game-rules.ts';
import { sameData } from '../../../rules/same-data.ts';
import type { TileSet } from '../../../rules/tile-set.ts';

export interface GameKind {
  /** Its texts are under `kinds` in the namespace `play`. */
  readonly name: string;
  readonly icon: LucideIcon;
  readonly rules: RuleSettings;
}

const DAY_MS = 24 * 60 * MINUTE_MS;

export const LIVE_CLOCK = {
  initialMs: 20 * MINUTE_MS,
  incrementMs: 0,
  allowanceMs: 0,
  maxOvertimeMs: 5 * MINUTE_MS,
  overtimePenalty: 10,
};

export const DAYS_CLOCK = {
  initialMs: 2 * DAY_MS,
  incrementMs: 0,
  allowanceMs: 3 * DAY_MS,
  maxOvertimeMs: 0,
  overtimePenalty: 0,
};

const RELAXED: GameKind = { name: 'relaxed', icon: Coffee, rules: {} };

export const DEVICE_KINDS: readonly GameKind[] = [
  RELAXED,
  { name: 'timed', icon: Timer, rules: { clock: LIVE_CLOCK } },
  { name: 'tournament', icon: Trophy, rules: { preset: 'north-american' } },
];

export const ONLINE_KINDS: readonly GameKind[] = [
  RELAXED,
  { name: 'days', icon: CalendarDays, rules: { clock: DAYS_CLOCK } },
  { name: 'live', icon: Timer, rules: { clock: LIVE_CLOCK } },
];

/** The kind whose rules these settings come to, however they were arrived at. */
export function kindOf(kinds: readonly GameKind[], tileSet: TileSet, settings: RuleSettings): GameKind | undefined {
  const rules = createRules(tileSet, settings);
  return kinds.find((kind) => sameData(createRules(tileSet, kind.rules), rules));
}
