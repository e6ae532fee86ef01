import type { TFunction } from 'i18next';
import { type ReactNode, useCallback, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { GameList, GameSummary } from '../../../online/games.ts';
import type { ReplyOf } from '../../../online/routes.ts';
import type { ServerMessage } from '../../../online/socket.ts';
import { signed } from '../../board/table/row-text.ts';
import { errorMessage } from '../../i18n/error-message.ts';
import { Button } from '../../ui/button.tsx';
import { Loading, Notice, type Tone } from '../../ui/notice.tsx';
import { call } from '../api/http.ts';
import { anyGameEnded, useReply, useUnfinishedGames } from '../api/queries.ts';
import { Avatar, fromNow, listOf, paceOf, seatName, termsOf, titleOf } from '../labels.tsx';
import { gamePath } from '../paths.ts';
import { PushOffer } from '../push-controls.tsx';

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

const FIRST_PAGE = 6;
const LATER_PAGES = 30;

export function UnfinishedGames({ pushKey }: { pushKey: string }): ReactNode {
  const { t } = useTranslation('online');
  const { value: games, error } = useUnfinishedGames();
  if (!games)
    return error ? <Notice tone="danger">{errorMessage(error)}</Notice> : <Loading>{t('connecting')}</Loading>;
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

/** From the top each time, because a game that has just ended moves every page along. */
async function finishedGames(laterPages: number): Promise<GameList> {
  let list = await call('listGames', { query: { status: 'over', limit: FIRST_PAGE } });
  for (let page = 0; page < laterPages && list.next !== null; page++) {
    const { games, next } = await call('listGames', {
      query: { status: 'over', limit: LATER_PAGES, after: list.next },
    });
    list = { games: [...list.games, ...games], next };
  }
  return list;
}

export function FinishedGames(): ReactNode {
  const { t } = useTranslation('online');
  const [laterPages, setLaterPages] = useState(0);
  const ask = useCallback(() => finishedGames(laterPages), [laterPages]);
  const { value } = useReply(ask, anyGameEnded);
  return (
    <GameCards title={t('list.finished')} games={value?.games ?? []}>
      {value?.next && <Button onClick={() => setLaterPages(laterPages + 1)}>{t('play:games.more')}</Button>}
    </GameCards>
  );
}

const askLobby = (): Promise<ReplyOf<'lobby'>> => call('lobby');
/** The socket tells only of one's own games. */
const everyPulse = ({ type }: ServerMessage): boolean => type === 'pulse';

/** Other people's games that were listed for anyone to join or watch. */
export function ListedGames(): ReactNode {
  const { t } = useTranslation('online');
  const { waiting = [], playing = [] } = useReply(askLobby, everyPulse).value ?? {};
  return (
    <>
      <GameCards title={t('list.open')} games={waiting.filter(({ seat }) => seat === null)} />
      <GameCards title={t('list.watch')} games={playing.filter(({ seat }) => seat === null)} />
    </>
  );
}
