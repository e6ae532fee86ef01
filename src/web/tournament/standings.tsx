import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TFunction } from 'i18next';
import type { TournamentReply } from '../../online/tournaments.ts';
import type { Division, Player } from '../../tournament/division.ts';
import { moversBelow } from '../../tournament/league.ts';
import { standingsOf, upToRound } from '../../tournament/standings.ts';
import type { TournamentDivision } from '../../tournament/tournament.ts';
import type { Tone } from '../ui/notice.tsx';
import { recordText, spreadText, stageName, winnerOf } from './labels.ts';
import { PlayerName } from './player-name.tsx';
import { knockoutOf, type Progress } from './rounds.ts';

export interface StandingLine {
  readonly id: string;
  readonly rank: number;
  readonly record: string;
  readonly spread: number;
  readonly note?: string;
  readonly tone?: Tone;
}

type Note = Pick<StandingLine, 'note' | 'tone'>;

function progressNote(t: TFunction<'tournament'>, { places, out }: Progress): Note {
  if (places === 1) return { note: t('standings.winner'), tone: 'good' };
  const stage = stageName(t, places);
  return out ? { note: t('standings.out', { stage }) } : { note: stage, tone: 'info' };
}

/** The table after a round, by default the last. */
export function standingLines(
  t: TFunction<'tournament'>,
  { league, divisions }: Pick<TournamentReply, 'league' | 'divisions'>,
  division: TournamentDivision,
  round = division.rounds.length,
): StandingLine[] {
  const then = upToRound(division, round);
  const progress = knockoutOf(then)?.progress;
  const level = divisions.findIndex(({ id }) => id === division.id);
  const [up, down] = [level - 1, level].map((upper) => moversBelow(divisions, upper, league?.promoted ?? 0));
  const noteFor = ({ id, withdrawn }: Player, place: number): Note => {
    const reached = progress?.get(id);
    if (withdrawn && reached?.places !== 1) return { note: t('withdrawn') };
    if (reached) return progressNote(t, reached);
    if (place < up) return { note: t('standings.promotion'), tone: 'good' };
    return place >= division.players.length - down ? { note: t('standings.relegation'), tone: 'danger' } : {};
  };
  return standingsOf(then).map((standing, place) => {
    const { player, rank, spread } = standing;
    return { id: player.id, rank, record: recordText(standing), spread, ...noteFor(player, place) };
  });
}

type RowProps = StandingLine & { readonly players: readonly Player[]; readonly own: boolean };

const Row = memo(function Row({ players, id, rank, record, spread, note, tone, own }: RowProps): ReactNode {
  return (
    <tr data-own={own || undefined}>
      <td className="table-number">{rank}</td>
      <td>
        <PlayerName division={{ players }} id={id} />{' '}
        {note && (
          <span className="badge" data-tone={tone}>
            {note}
          </span>
        )}
      </td>
      <td className="number">{record}</td>
      <td className="number">{spreadText(spread)}</td>
    </tr>
  );
});

interface StandingsProps {
  readonly division: Division;
  readonly lines: readonly StandingLine[];
  readonly me?: string;
}

export function StandingsTable({ division: { players }, lines, me }: StandingsProps): ReactNode {
  const { t } = useTranslation('tournament');
  return (
    <table className="data-table event-table">
      <thead>
        <tr>
          <th className="table-number">{t('columns.rank')}</th>
          <th>{t('columns.player')}</th>
          <th className="number figure-column">{t('columns.record')}</th>
          <th className="number figure-column">{t('columns.spread')}</th>
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => (
          <Row key={line.id} {...line} players={players} own={line.id === me} />
        ))}
      </tbody>
    </table>
  );
}

/** The games of the knockout that the rounds end in, stage by stage. */
export function Bracket({ division }: { division: Division }): ReactNode {
  const { t } = useTranslation('tournament');
  const stages = knockoutOf(division)?.stages.slice(-4);
  if (!stages) return null;
  return (
    <div className="bracket">
      {stages.map(({ round, places, pairings }) => (
        <div key={round}>
          <h3>{stageName(t, places)}</h3>
          <ul>
            {pairings.map((pairing) => (
              <li key={pairing.id}>
                {pairing.players.map((id, side) => (
                  <p key={id} data-won={winnerOf(pairing) === side || undefined}>
                    <PlayerName {...{ division, id }} />{' '}
                    {pairing.result &&
                      ('scores' in pairing.result
                        ? pairing.result.scores[side]
                        : pairing.result.absent.includes(id) && t('forfeit'))}
                  </p>
                ))}
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
