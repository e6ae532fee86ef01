import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameSummary } from '../../../online/games.ts';
import { Cards, GameGroups, Group } from '../../games/game-groups.tsx';
import { timeOfDay } from '../../lib/time.ts';
import { Button } from '../../ui/button.tsx';
import { Loading } from '../../ui/notice.tsx';
import { useCurrentGames, useLastSeenList } from '../api/current-games.ts';
import { keepList } from '../api/last-seen.ts';
import { currentUserId } from '../api/last-session.ts';
import { queries } from '../api/queries.ts';
import { PushOffer } from '../push-controls.tsx';
import { hasEnded } from '../game-group.ts';
import { OnlineGameCard, onlineItems } from './online-game-card.tsx';

/** Games under a heading, or nothing if there are none. */
function GameCards(props: { title: string; games: readonly GameSummary[]; children?: ReactNode }): ReactNode {
  const { title, games, children } = props;
  if (games.length === 0) return null;
  const among = games.flatMap(({ seats }) => seats);
  return (
    <Group title={title}>
      <Cards items={games.map((game) => ({ key: game.id, card: <OnlineGameCard game={game} among={among} /> }))} />
      {children}
    </Group>
  );
}

export function UnfinishedGames({ pushKey }: { pushKey: string }): ReactNode {
  const { t, i18n } = useTranslation('online');
  const { games, offline, seenAt } = useCurrentGames();
  if (!games) return offline ? <p className="muted">{t('list.unavailable')}</p> : <Loading>{t('connecting')}</Loading>;
  // Results are among the finished games. An invitation that came to nothing is not.
  const items = onlineItems(games.filter((game) => !hasEnded(game) || game.turnAt === null));
  if (items.length === 0) return <p className="muted">{t('list.none')}</p>;
  return (
    <>
      {offline && seenAt !== undefined && (
        <p className="muted small">{t('list.lastSeen', { when: timeOfDay(i18n.language, seenAt) })}</p>
      )}
      <GameGroups items={items}>
        <div className="row">
          <PushOffer pushKey={pushKey} />
        </div>
      </GameGroups>
    </>
  );
}

export function FinishedGames(): ReactNode {
  const { t } = useTranslation('online');
  const { data, errorUpdateCount, hasNextPage, fetchNextPage } = useInfiniteQuery(queries.finished());
  const stored = useLastSeenList('finished', !data && errorUpdateCount > 0);
  const user = currentUserId();
  const latest = data?.pages[0].games;
  useEffect(() => void (user && latest && keepList(user, 'finished', latest)), [user, latest]);
  return (
    <GameCards title={t('list.finished')} games={data?.pages.flatMap(({ games }) => games) ?? stored.games ?? []}>
      {hasNextPage && <Button onClick={() => void fetchNextPage()}>{t('play:games.more')}</Button>}
    </GameCards>
  );
}

/** Other people's games that were listed for anyone to join or watch. */
export function ListedGames(): ReactNode {
  const { t } = useTranslation('online');
  const { waiting = [], playing = [] } = useQuery(queries.lobby()).data ?? {};
  return (
    <>
      <GameCards title={t('list.open')} games={waiting.filter(({ seat }) => seat === null)} />
      <GameCards title={t('list.watch')} games={playing.filter(({ seat }) => seat === null)} />
    </>
  );
}
