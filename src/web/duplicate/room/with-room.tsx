import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { parseMove } from '../../../formats/notation.ts';
import type { ServerInfo } from '../../../online/accounts.ts';
import type { Board } from '../../../rules/board.ts';
import { unlessInputError } from '../../../rules/errors.ts';
import type { Game } from '../../../rules/game.ts';
import type { Play } from '../../../rules/move.ts';
import { restoreGame } from '../../../rules/stored-game.ts';
import { errorMessage } from '../../i18n/error-message.ts';
import { DUPLICATE_PATH } from '../../lib/event-paths.ts';
import { codeOf } from '../../online/api/http.ts';
import { RequireServer } from '../../online/connection.tsx';
import { LinkButton } from '../../ui/button.tsx';
import { Loading, Notice } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import type { Answer } from '../round/answers.ts';
import { useBoards } from '../round/parts.tsx';
import type { RoomState } from './room-state.ts';
import { type RoomActions, useIsHost, useRoom } from './use-room.ts';

/** All that a view of a room is given. */
export interface RoomProps {
  readonly server: ServerInfo;
  readonly room: RoomState;
  readonly actions: RoomActions;
  readonly setup: Game;
  readonly boards: readonly Board[];
  readonly isHost: boolean;
  /** The user's, for each closed round, if they play. */
  readonly answers?: readonly Answer[];
}

type View = (props: RoomProps) => ReactNode;

/** A play as the server wrote it. */
export function readPlay(board: Board, text: string | null | undefined): Play | null {
  const move = text ? unlessInputError(() => parseMove(board, text, { exact: true })) : undefined;
  return move?.kind === 'play' ? move : null;
}

function Loaded({ View, ...props }: Pick<RoomProps, 'server' | 'room' | 'actions'> & { View: View }): ReactNode {
  const { room, server } = props;
  const setup = useMemo(() => restoreGame(room.setup), [room.setup]);
  const boards = useBoards(setup, room.rounds);
  const isHost = useIsHost(room, server.user?.id);
  const own = room.table.find(({ user }) => user === server.user?.id);
  const { moves } = room;
  const answers = useMemo(
    () =>
      own?.scores.map((score, at, { length }) => ({
        play: readPlay(boards[at], at === length - 1 ? own.last : moves[at]),
        score,
      })),
    [own, boards, moves],
  );
  return <View {...props} {...{ setup, boards, isHost, answers }} />;
}

function Followed({ id, server, View }: { id: string; server: ServerInfo; View: View }): ReactNode {
  const { t } = useTranslation('duplicate');
  const { room, error, actions } = useRoom(id, server.user?.id);
  if (room) return <Loaded {...{ server, room, actions, View }} />;
  return (
    <Page title={t('title')}>
      {error ? (
        <Notice tone="warning" action={<LinkButton to={DUPLICATE_PATH}>{t('title')}</LinkButton>}>
          {codeOf(error) === 'no-such-event' ? t('rooms.missing') : errorMessage(error)}
        </Notice>
      ) : (
        <Loading>{t('online:connecting')}</Loading>
      )}
    </Page>
  );
}

/** Shows the room that the address names, once it has loaded. */
export function WithRoom({ View }: { View: View }): ReactNode {
  const { t } = useTranslation('duplicate');
  const { id = '' } = useParams();
  return (
    <RequireServer title={t('title')}>{(server) => <Followed key={id} {...{ id, server, View }} />}</RequireServer>
  );
}
