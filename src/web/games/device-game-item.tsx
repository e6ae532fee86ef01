import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LastTurn } from '../../online/games.ts';
import { gameState } from '../../rules/game-state.ts';
import { scoreSheet } from '../../rules/game-view.ts';
import { spellWord } from '../../rules/tile-text.ts';
import { letterOf } from '../../rules/tiles.ts';
import type { Game } from '../../rules/game.ts';
import { describeRow, resultText } from '../board/table/row-text.ts';
import { fromNow } from '../lib/time.ts';
import { GameCard, lastTurnText } from './game-card.tsx';
import type { ListItem } from './game-groups.tsx';
import { BoardThumbnail } from './game-list.tsx';
import { gameTitle } from './saved-game.ts';

/** A game that is kept on this device. No rack of it is shown. */
export interface DeviceGame {
  readonly to: string;
  readonly game: Game;
  /** The viewer's. People who share the device have none. */
  readonly seat?: number;
  readonly updated: number;
  /** A translation key with its namespace, for how the game is played, such as "by link". */
  readonly label: string;
  /** In place of whose turn it is: a translation key, and whether the game `waits` for the viewer. */
  readonly status?: { readonly text: string; readonly waits?: boolean };
  /** An icon button that stands beside it. */
  readonly tool?: ReactNode;
}

const TURN_KINDS: readonly LastTurn['kind'][] = ['play', 'exchange', 'pass', 'withdrawal'];

/** The computer moves as soon as its game is opened, so only another person is ever waited for. */
function isViewersTurn({ game, seat, status }: DeviceGame): boolean {
  const { turn, result } = gameState(game);
  if (status || result) return status?.waits ?? false;
  return seat === undefined || seat === turn || game.players[turn].level !== undefined;
}

function DeviceGameCard(props: DeviceGame): ReactNode {
  const { t, i18n } = useTranslation('board');
  const { to, game, seat, updated, label, status, tool } = props;
  const state = gameState(game);
  const { board, scores, turn, result } = state;
  const names = game.players.map(({ name }) => name);
  const others = [...names.keys()].filter((other) => other !== seat);
  const lastTurn = (): string | undefined => {
    const row = scoreSheet(game).findLast(({ event }) => TURN_KINDS.some((kind) => kind === event.kind));
    if (!row) return undefined;
    const { kind, seat: mover } = row.event;
    const word = spellWord(game.tileSet, describeRow(t, row, 'standard').play?.words[0]?.map(letterOf) ?? []);
    const last = { seat: mover, kind: kind as LastTurn['kind'], word, score: row.score };
    return lastTurnText(t, last, mover === seat ? undefined : names[mover]);
  };
  const whoseTurn = seat === turn ? t('status.yourTurn') : t('status.turnOf', { name: names[turn] });
  return (
    <GameCard
      to={to}
      picture={<BoardThumbnail board={board} />}
      title={seat === undefined ? gameTitle(game) : others.map((other) => names[other]).join(', ')}
      scores={(seat === undefined ? others : [seat, ...others]).map((each) => scores[each])}
      detail={lastTurn()}
      status={status ? t(status.text) : result ? resultText(t, state, game.players, seat) : whoseTurn}
      tool={tool}
      tone={isViewersTurn(props) ? 'info' : undefined}
      note={`${t(label)} · ${fromNow(i18n.language, updated)}`}
    />
  );
}

export function deviceGameItem(game: DeviceGame): ListItem {
  return { key: game.to, group: isViewersTurn(game) ? 'turn' : 'waiting', card: <DeviceGameCard {...game} /> };
}
