import type { TFunction } from 'i18next';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { GameSummary } from '../../../online/games.ts';
import { signed } from '../../board/table/row-text.ts';
import type { Tone } from '../../ui/notice.tsx';
import { Avatar, listOf, seatName, titleOf } from '../names.tsx';
import { gamePath } from '../paths.ts';
import { fromNow, paceOf, termsOf } from '../terms.ts';

function standingOf(t: TFunction<'online'>, game: GameSummary): [text: string, tone?: Tone] {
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
  const [standing, tone] = standingOf(t, game);
  const when =
    game.yourTurn && deadline !== null && paceOf(game.clock) === 'days'
      ? t('list.due', { when: fromNow(i18n.language, deadline) })
      : fromNow(i18n.language, game.updatedAt);
  return (
    <Link className="card game-card" to={gamePath(game.id)} data-urgent={game.yourTurn || undefined}>
      <Avatar {...(others.find(({ kind }) => kind !== 'open') ?? others[0])} />
      <strong>
        <bdi>{own ? listOf(i18n.language, names) : titleOf(t, game)}</bdi>
      </strong>{' '}
      <span className="game-card-score">
        {status !== 'waiting' && (own ? [own, ...others] : others).map(({ score }) => score).join(' – ')}
      </span>{' '}
      <span className="game-card-note">
        <span className="badge" data-tone={tone}>
          {standing}
        </span>{' '}
        {own?.ratingChange !== undefined && `${t('list.rating', { change: signed(own.ratingChange) })} · `}
        {status === 'waiting' ? termsOf(t, game) : when}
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
export function GameCards(props: { title: string; games: readonly GameSummary[]; children?: ReactNode }): ReactNode {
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
