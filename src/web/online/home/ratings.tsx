import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { User } from '../../../online/accounts.ts';
import { Group } from '../../games/game-groups.tsx';
import { queries } from '../api/queries.ts';
import { PersonName, ratingText } from '../labels.tsx';
import { TableHead } from '../../ui/table-head.tsx';
import { useShowMore } from './show-more.tsx';

export function Ratings({ user }: { user: User }): ReactNode {
  const { t } = useTranslation('online');
  const [players, more] = useShowMore(useQuery(queries.ratings()).data?.players);
  if (players.length === 0) return null;
  return (
    <Group title={t('ratings.title')}>
      <div className="card stack">
        <table className="data-table ratings">
          <TableHead name={t('ratings.player')} figures={[t('ratings.games'), t('ratings.rating')]} />
          <tbody>
            {players.map(({ id, name, rating }, index) => (
              <tr key={id} aria-current={id === user.id || undefined}>
                <th scope="row">
                  <span className="muted">{index + 1}</span> <PersonName person={{ id, name }} among={players} />
                </th>
                <td className="number">{rating.games}</td>
                <td className="number">{ratingText(rating)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {players.some(({ rating }) => rating.provisional) && <p className="field-hint">{t('ratings.provisional')}</p>}
      </div>
      {more}
    </Group>
  );
}
