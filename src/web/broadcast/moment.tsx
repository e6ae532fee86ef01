import './broadcast.css';
import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { type GameState, gameState } from '../../rules/game-state.ts';
import { scoreSheet, type SheetRow } from '../../rules/game-view.ts';
import type { Game } from '../../rules/game.ts';
import { type Move, placementsOf } from '../../rules/move.ts';
import type { Position } from '../../rules/position.ts';
import { formatTiles } from '../../rules/tile-text.ts';
import { positionAt } from '../analyse/model/analysis.ts';
import { BoardView } from '../board/board-view.tsx';
import { describeRow, resultText, signed } from '../board/table/row-text.ts';
import { MoveText, TileRow } from '../board/tile.tsx';
import { usePreferences } from '../lib/preferences.ts';

/** A game after some of its events. */
export interface Moment {
  readonly game: Game;
  readonly state: GameState;
  readonly position: Position;
  readonly rows: readonly SheetRow[];
}

export function useMoment(game: Game, at: number): Moment {
  return useMemo(() => {
    const rows = scoreSheet(game).filter(({ index }) => index < at);
    return { game, state: gameState(game, at), position: positionAt(game, at), rows };
  }, [game, at]);
}

export function MomentBoard({ moment: { state }, preview }: { moment: Moment; preview?: Move }): ReactNode {
  return (
    <BoardView
      board={state.board}
      coordinates={usePreferences().coordinates}
      lastPlay={state.lastPlay && placementsOf(state.lastPlay.play)}
      preview={preview?.kind === 'play' ? placementsOf(preview) : undefined}
    />
  );
}

/** Each player's name and score, and as much of their rack as is known. */
export function Seats({ moment: { game, state, position } }: { moment: Moment }): ReactNode {
  const { t } = useTranslation('board');
  const { tileSet, players } = game;
  return (
    <ul className="broadcast-seats" aria-label={t('scores')}>
      {players.map(({ name }, seat) => {
        const onTurn = state.phase === 'playing' && seat === state.turn;
        const rack = onTurn ? position.racks[0] : state.racks[seat];
        return (
          <li key={seat} aria-current={onTurn || undefined}>
            <bdi>{name}</bdi> <strong>{state.scores[seat]}</strong>
            <div>
              {rack.length > 0 && <TileRow tileSet={tileSet} tiles={rack} label={formatTiles(tileSet, rack)} />}
            </div>
          </li>
        );
      })}
    </ul>
  );
}

/** The result, or else the latest move. */
export function Latest({ moment: { game, state, rows } }: { moment: Moment }): ReactNode {
  const { t } = useTranslation('board');
  const { coordinates } = usePreferences();
  const row = rows.at(-1);
  if (state.result) return resultText(t, state, game.players);
  if (!row) return t('sheet.empty');
  const { text, play } = describeRow(t, row, coordinates);
  return (
    <>
      <bdi>{game.players[row.event.seat].name}</bdi> ·{' '}
      {play ? (
        <strong>
          {play.origin} <MoveText tileSet={game.tileSet} text={text} />
        </strong>
      ) : (
        <bdi>{text}</bdi>
      )}{' '}
      {(play ?? row.score !== 0) && signed(row.score)}
    </>
  );
}
