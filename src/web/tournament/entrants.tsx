import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Division, Player } from '../../tournament/division.ts';
import { playerName } from './names.ts';

export function playersByName({ players }: Division, language: string): Player[] {
  const collator = new Intl.Collator(language, { numeric: true });
  return players.toSorted((a, b) => collator.compare(playerName(a), playerName(b)));
}

/** Who is entered, before the first round. */
export function EntrantsTable({ players, me }: { players: readonly Player[]; me?: string }): ReactNode {
  const { t } = useTranslation('tournament');
  return (
    <table className="data-table event-table">
      <thead>
        <tr>
          <th>{t('columns.player')}</th>
          <th className="number result-column">{t('columns.rating')}</th>
        </tr>
      </thead>
      <tbody>
        {players.map((player) => (
          <tr key={player.id} data-own={player.id === me || undefined}>
            <td>
              <bdi>{playerName(player)}</bdi>{' '}
              {(player.withdrawn || player.remote) && (
                <span className="badge">{t(player.withdrawn ? 'withdrawn' : 'remote')}</span>
              )}
            </td>
            <td className="number">{player.rating || '–'}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
