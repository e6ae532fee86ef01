/** Phrases that several parts of the console share. */
import type { TFunction } from 'i18next';
import type { DivisionSettings, Pairing, PairingSystem, Result } from '../../../tournament/division.ts';
import { spreadText } from '../../tournament/labels.ts';

export function byeText(t: TFunction, spread: number): string {
  return t(`director:bye.${spread > 0 ? 'win' : spread < 0 ? 'loss' : 'none'}`, { spread: spreadText(spread) });
}

/** What a bye can count for: a win, no game, a loss, and any other `worth` that it has now. */
export function byeChoices(t: TFunction, usual: number, worth = 0): { value: number; label: string }[] {
  const size = Math.abs(usual) || 50;
  return [...new Set([size, 0, -size, worth])].map((value) => ({ value, label: byeText(t, value) }));
}

export function resultText(
  t: TFunction,
  nameOf: (player: string) => string,
  players: Pairing['players'],
  result: Result | null,
): string {
  const [first, second] = players.map(nameOf);
  if (!result) return t('director:result.none', { first, second });
  if ('scores' in result) return `${first} ${result.scores[0]} – ${second} ${result.scores[1]}`;
  if (result.absent.length > 1) return t('director:result.bothAbsent', { first, second });
  const [loser, winner] = result.absent[0] === players[0] ? [first, second] : [second, first];
  return t('director:result.absent', { loser, winner });
}

/** Such as "3 × Swiss, King of the hill". */
function scheduleText(t: TFunction, schedule: readonly PairingSystem[]): string {
  const starts = schedule.flatMap((system, at) => (system === schedule[at - 1] ? [] : at));
  const runs = starts.map((start, at) => {
    const length = (starts.at(at + 1) ?? schedule.length) - start;
    return `${length > 1 ? `${length} × ` : ''}${t(`director:systems.${schedule[start]}.name`)}`;
  });
  return runs.join(', ') || t('director:facts.anyRounds');
}

/** A phrase for each of the settings that is given. */
export function divisionFacts(t: TFunction, settings: Partial<DivisionSettings>): string[] {
  const { schedule, spreadCap, byeSpread, prizes, consolation } = settings;
  const facts = [
    schedule && scheduleText(t, schedule),
    spreadCap !== undefined &&
      t(spreadCap === null ? 'director:facts.noCap' : 'director:facts.cap', { cap: spreadCap }),
    byeSpread !== undefined && t('director:facts.bye', { worth: byeText(t, byeSpread) }),
    prizes !== undefined && t('director:facts.prizes', { count: prizes }),
    consolation !== undefined &&
      (schedule?.includes('knockout') ?? true) &&
      t(consolation ? 'director:facts.consolation' : 'director:facts.noConsolation'),
  ];
  return facts.filter((fact) => typeof fact === 'string');
}
