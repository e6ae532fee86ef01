import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import type { TFunction } from 'i18next';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { GameSummary } from '../../../online/games.ts';
import { signed } from '../../board/table/row-text.ts';
import { errorMessage } from '../../i18n/error-message.ts';
import { Button } from '../../ui/button.tsx';
import { Loading, Notice, type Tone } from '../../ui/notice.tsx';
import { queries } from '../api/queries.ts';
import { Avatar, fromNow, formatList, paceOf, seatName, settingsText, titleOf } from '../labels.tsx';
import { gamePath } from '../paths.ts';
import { PushOffer } from '../push-controls.tsx';

function statusOf(t: TFunction<'online'>, game: GameSummary): [text: string, tone?: Tone] {
  const { seats, seat, mover, result } = game;
  if (game.yourTurn) return [t('board:status.yourTurn'), 'info'];
  if (game.invited) return [t('list.invited'), 'warning'];
  if (mover !== null) return [t('board:status.turnOf', { name: seatName(t, seats[mover]) })];
  if (!result) return seat === null ? [t('list.seatFree'), 'info'] : [t('list.notStarted')];
  if (seat === null || !result.winners.includes(seat)) return [t('list.lost')];
  return result.winners.length > 1 ? [t('list.tied')] : [t('list.won'), 'good'];
}

function GameCard({ game }: { game: GameSummary }): ReactNode {
  const { t, i18n } = useTranslation('online');
  const { seats, seat, status, deadline } = game;
  const own = seat === null ? undefined : seats[seat];
  const others = seats.filter((other) => other !== own);
  const names = others.map((other) => seatName(t, other));
  const [statusText, tone] = statusOf(t, game);
  const when =
    game.yourTurn && deadline !== null && paceOf(game.clock) === 'days'
      ? t('list.due', { when: fromNow(i18n.language, deadline) })
      : fromNow(i18n.language, game.updatedAt);
  return (
    <Link className="card game-card" to={gamePath(game.id)} data-urgent={game.yourTurn || undefined}>
      <Avatar {...(others.find(({ kind }) => kind !== 'open') ?? others[0])} />
      <strong>
        <bdi>{own ? formatList(i18n.language, names) : titleOf(t, game)}</bdi>
      </strong>{' '}
      <span className="game-card-score">
        {status !== 'waiting' && (own ? [own, ...others] : others).map(({ score }) => score).join(' – ')}
      </span>{' '}
      <span className="game-card-note">
        <span className="badge" data-tone={tone}>
          {statusText}
        </span>{' '}
        {own?.ratingChange !== undefined && `${t('list.rating', { change: signed(own.ratingChange) })} · `}
        {status === 'waiting' ? settingsText(t, game) : when}
      </span>
    </Link>
  );
}

export function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <section className="stack online-group" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

/** Games under a heading, or nothing if there are none. */
function GameCards(props: { title: string; games: readonly GameSummary[]; children?: ReactNode }): ReactNode {
  const { title, games, children } = props;
  if (games.length === 0) return null;
  return (
    <Group title={title}>
      <ul className="game-cards">
        {games.map((game) => (
          <li key={game.id}>
            <GameCard game={game} />
          </li>
        ))}
      </ul>
      {children}
    </Group>
  );
}

export function UnfinishedGames({ pushKey }: { pushKey: string }): ReactNode {
  const { t } = useTranslation('online');
  const { data, error } = useQuery(queries.unfinished());
  if (!data) return error ? <Notice tone="danger">{errorMessage(error)}</Notice> : <Loading>{t('connecting')}</Loading>;
  const { games } = data;
  if (games.length === 0) return <p className="muted">{t('list.none')}</p>;
  return (
    <>
      <GameCards title={t('board:status.yourTurn')} games={games.filter(({ yourTurn }) => yourTurn)} />
      <GameCards title={t('list.invitations')} games={games.filter(({ invited }) => invited)} />
      <GameCards title={t('list.waiting')} games={games.filter(({ yourTurn, invited }) => !yourTurn && !invited)}>
        <div className="row">
          <PushOffer pushKey={pushKey} />
        </div>
      </GameCards>
    </>
  );
}

export function FinishedGames(): ReactNode {
  const { t } = useTranslation('online');
  const { data, hasNextPage, fetchNextPage } = useInfiniteQuery(queries.finished());
  return (
    <GameCards title={t('list.finished')} games={data?.pages.flatMap(({ games }) => games) ?? []}>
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
