import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { TournamentReply } from '../../online/tournaments.ts';
import type { Division } from '../../tournament/division.ts';
import type { Standing } from '../../tournament/standings.ts';
import { gamePath } from '../online/paths.ts';
import { outcomeText, recordText, spreadText } from './labels.ts';
import { PlayerName } from './player-name.tsx';

export function StandingSummary({ division, standing }: { division: Division; standing: Standing }): ReactNode {
  const { t } = useTranslation('tournament');
  const { rank, spread, card, player } = standing;
  const facts = [
    card.some(({ win }) => win !== undefined) &&
      t('card.summary', {
        rank,
        of: division.players.length,
        record: recordText(standing),
        spread: spreadText(spread),
      }),
    player.withdrawn && t('withdrawn'),
  ].filter(Boolean);
  return facts.length > 0 && <p className="muted small">{facts.join(' · ')}</p>;
}

interface CardProps {
  readonly games: TournamentReply['games'];
  readonly division: Division;
  readonly standing: Standing;
}

/** A player's rounds, with their record and spread after each. */
export function PlayerCard({ games, division, standing }: CardProps): ReactNode {
  const { t } = useTranslation('tournament');
  const sum = { wins: 0, losses: 0, spread: 0 };
  const rows: ReactNode[] = [];
  for (const entry of standing.card) {
    const { round, opponent, pairing, started, win, spread } = entry;
    sum.wins += win ?? 0;
    sum.losses += 1 - (win ?? 1);
    sum.spread += spread;
    const game = pairing && games[pairing.id];
    const text =
      outcomeText(t, entry) || (game ? t('pairings.online') : pairing && t('table', { table: pairing.table }));
    rows.push(
      <tr key={round}>
        <td className="table-number">{round}</td>
        <td>
          {opponent === undefined ? (
            <span className="muted">{t('bye')}</span>
          ) : (
            <PlayerName division={division} id={opponent} />
          )}
          {started !== undefined && win !== undefined && (
            <small className="second-line">{t(started ? 'card.first' : 'card.second')}</small>
          )}
        </td>
        <td className="number">
          {game ? <Link to={gamePath(game)}>{text}</Link> : text}
          {win !== undefined && <small className="second-line">{spreadText(spread)}</small>}
        </td>
        <td className="number">
          {win !== undefined && (
            <>
              {recordText(sum)} <small className="second-line">{spreadText(sum.spread)}</small>
            </>
          )}
        </td>
      </tr>,
    );
  }
  if (rows.length === 0) return <p className="muted">{t('card.empty')}</p>;
  return (
    <>
      <StandingSummary {...{ division, standing }} />
      <table className="data-table event-table">
        <thead>
          <tr>
            <th className="table-number">{t('columns.round')}</th>
            <th>{t('columns.opponent')}</th>
            <th className="number outcome-column">{t('columns.result')}</th>
            <th className="number total-column">{t('columns.total')}</th>
          </tr>
        </thead>
        <tbody>{rows}</tbody>
      </table>
    </>
  );
}
