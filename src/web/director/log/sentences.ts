/** The acts of the log in plain words. */
import type { TFunction } from 'i18next';
import type { LogEntry } from '../../../online/tournaments.ts';
import type { Act, TournamentSettings } from '../../../tournament/tournament.ts';
import type { Directing } from '../shared/directing.ts';
import { byeText, divisionFacts, resultText } from '../shared/wording.ts';
import type { Log } from './use-log.ts';

const MOST_LISTED = 6;

function settingsFacts(t: TFunction<'director'>, settings: Partial<TournamentSettings>): string[] {
  const { name, venue, open, game } = settings;
  const facts = [
    name !== undefined && t('log.named', { name }),
    venue && t(`venues.${venue}.name`),
    open !== undefined && t(open ? 'settings.open' : 'settings.closed'),
    game && t('settings.game'),
  ];
  return facts.filter((fact) => typeof fact === 'string');
}

export function sentenceOf(t: TFunction<'director'>, directing: Directing, log: Log, entry: LogEntry): string {
  const { act, pairing } = entry;
  const nameOf = (player: string): string => log.names[player] || directing.nameOf(player);
  const listed = (items: readonly string[]): string =>
    items.length > MOST_LISTED
      ? t('log.andMore', { some: items.slice(0, MOST_LISTED - 1).join(', '), count: items.length - MOST_LISTED + 1 })
      : items.join(', ');
  const within = (division: string, text: string): string =>
    directing.tournament.divisions.length > 1 ? `${directing.divisionName(division)}: ${text}` : text;
  const paired = ({ round, system, pairs, byes }: Act & { kind: 'pair' }): string => {
    const games = pairs.map(([first, second]) => `${nameOf(first)} – ${nameOf(second)}`);
    const rests = byes.map(({ player, spread }) => `${nameOf(player)} (${byeText(t, spread)})`);
    return system === 'manual'
      ? t('log.byHand', { round, pairs: listed([...games, ...rests]) })
      : t('log.paired', { round, system: t(`systems.${system}.name`) });
  };
  switch (act.kind) {
    case 'settings':
      if (entry.number === 1) return t('log.made', { name: act.settings.name });
      if (act.settings.cancelled !== undefined) return t(act.settings.cancelled ? 'log.cancelled' : 'log.restored');
      return t('log.settings', { facts: settingsFacts(t, act.settings).join(' · ') });
    case 'division': {
      const { name } = act.settings;
      const facts = [...(name ? [t('log.named', { name })] : []), ...divisionFacts(t, act.settings)];
      return t('log.division', { name: directing.divisionName(act.division), facts: facts.join(' · ') });
    }
    case 'remove-division':
      return t('log.removedDivision');
    case 'enter':
      return within(act.division, t('log.entered', { names: listed(act.players.map(({ id }) => nameOf(id))) }));
    case 'player': {
      const { rating, withdrawn, remote } = act.change;
      const name = nameOf(act.player);
      const parts = [
        withdrawn !== undefined && t(withdrawn ? 'log.withdrew' : 'log.returned', { name }),
        rating !== undefined && t('log.rating', { name, rating }),
        remote !== undefined && t(remote ? 'log.remote' : 'log.inHall', { name }),
      ];
      return parts.filter(Boolean).join(' ');
    }
    case 'remove-player':
      return t('log.removed', { name: nameOf(act.player) });
    case 'pair':
      return within(act.division, paired(act));
    case 'unpair':
      return within(act.division, t('log.unpaired', { round: act.round }));
    case 'result': {
      if (!pairing) return t('log.resultGone');
      const { division, round, players } = pairing;
      return within(division, t('log.result', { round, result: resultText(t, nameOf, players, act.result) }));
    }
    case 'import': {
      const players = t('players.count', { count: act.content.players.length });
      const rounds = t('division.rounds', { count: act.content.rounds.length });
      return within(act.division, t('log.imported', { players, rounds }));
    }
    case 'undo': {
      const { number, redone } = targetOf(log, act);
      const target = log.entries.find((other) => other.number === number);
      const what = target ? sentenceOf(t, directing, log, target) : '';
      return t(redone ? 'log.redid' : 'log.undid', { number, what }).trim();
    }
  }
}

/** The act at the end of a chain of undos, and whether this one brings it back. */
export function targetOf(log: Log, { number }: Act & { kind: 'undo' }): { number: number; redone: boolean } {
  const act = log.entries.find((entry) => entry.number === number)?.act;
  if (act?.kind !== 'undo') return { number, redone: false };
  const earlier = targetOf(log, act);
  return { number: earlier.number, redone: !earlier.redone };
}
