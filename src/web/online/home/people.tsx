import { useQuery } from '@tanstack/react-query';
import { Swords } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { User } from '../../../online/accounts.ts';
import { Button } from '../../ui/button.tsx';
import { TaskButton } from '../forms.tsx';
import { queries } from '../api/queries.ts';
import { Avatar, ratingText } from '../labels.tsx';
import { Group } from './game-lists.tsx';

const SHOWN_AT_FIRST = 8;

/** The first few of a list, and a button for the rest. */
function useShowMore<T>(all: readonly T[] = []): [shown: readonly T[], more: ReactNode] {
  const { t } = useTranslation('play');
  const [whole, setWhole] = useState(false);
  if (whole || all.length <= SHOWN_AT_FIRST) return [all, null];
  const more = <Button onClick={() => setWhole(true)}>{t('games.more')}</Button>;
  return [all.slice(0, SHOWN_AT_FIRST), more];
}

export function Opponents({ onChallenge }: { onChallenge: (user: string) => Promise<void> }): ReactNode {
  const { t } = useTranslation('online');
  const [opponents, more] = useShowMore(useQuery(queries.opponents()).data?.opponents);
  if (opponents.length === 0) return null;
  return (
    <Group title={t('people.title')}>
      <ul className="card person-rows">
        {opponents.map(({ id, name, rating, wins, losses, ties }) => (
          <li key={id}>
            <Avatar name={name} />
            <div>
              <strong>
                <bdi>{name}</bdi>
              </strong>{' '}
              {rating.games > 0 && <span className="badge">{ratingText(rating)}</span>}
              <p className="muted small">
                {wins + losses + ties === 0
                  ? t('people.noRecord')
                  : t(ties > 0 ? 'people.recordWithTies' : 'people.record', { wins, losses, ties })}
              </p>
            </div>
            <TaskButton
              size="small"
              icon={Swords}
              aria-label={t('people.challengeNamed', { name })}
              run={() => onChallenge(id)}
            >
              {t('people.challenge')}
            </TaskButton>
          </li>
        ))}
      </ul>
      {more}
    </Group>
  );
}

export function Ratings({ user }: { user: User }): ReactNode {
  const { t } = useTranslation('online');
  const [players, more] = useShowMore(useQuery(queries.ratings()).data?.players);
  if (players.length === 0) return null;
  return (
    <Group title={t('ratings.title')}>
      <div className="card stack">
        <table className="data-table ratings">
          <thead>
            <tr>
              <th scope="col">{t('ratings.player')}</th>
              <th scope="col" className="number">
                {t('ratings.games')}
              </th>
              <th scope="col" className="number">
                {t('ratings.rating')}
              </th>
            </tr>
          </thead>
          <tbody>
            {players.map(({ id, name, rating }, index) => (
              <tr key={id} aria-current={id === user.id || undefined}>
                <th scope="row">
                  <span className="muted">{index + 1}</span> <bdi>{name}</bdi>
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
