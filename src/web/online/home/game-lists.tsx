import { type ReactNode, useCallback, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameList } from '../../../online/games.ts';
import type { ReplyOf } from '../../../online/routes.ts';
import type { ServerMessage } from '../../../online/socket.ts';
import { errorMessage } from '../../i18n/error-message.ts';
import { Button } from '../../ui/button.tsx';
import { Loading, Notice } from '../../ui/notice.tsx';
import { call } from '../link/api.ts';
import { anyGameEnded, useReply, useUnfinishedGames } from '../link/use-reply.ts';
import { PushOffer } from '../push-controls.tsx';
import { GameCards } from './game-cards.tsx';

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
