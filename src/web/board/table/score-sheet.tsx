import { memo, type ReactNode, useLayoutEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { SheetRow } from '../../../rules/game-view.ts';
import type { Player } from '../../../rules/game.ts';
import type { Tile } from '../../../rules/tiles.ts';
import { usePreferences } from '../../lib/preferences.ts';
import { MoveText } from '../tile.tsx';
import { describeRow, signed } from './row-text.ts';
import './panels.css';

type OnWords = (words: readonly (readonly Tile[])[]) => void;

/** Rows as they go on paper: a column for each seat, and a new line whenever the turn comes round. */
function inLines(rows: readonly SheetRow[], seats: number): (SheetRow | undefined)[][] {
  const lines: (SheetRow | undefined)[][] = [];
  let lastSeat = seats;
  for (const row of rows) {
    if (row.event.seat <= lastSeat) lines.push(Array.from({ length: seats }));
    lastSeat = row.event.seat;
    lines[lines.length - 1][lastSeat] = row;
  }
  return lines;
}

function Entry({ row, onWords }: { row: SheetRow; onWords?: OnWords }): ReactNode {
  const { t } = useTranslation('board');
  const { text, play } = describeRow(t, row, usePreferences().coordinates);
  const { tileSet } = row.before.board;
  return (
    <div className="sheet-entry">
      {!play && <bdi className="sheet-event">{text}</bdi>}
      {play && !onWords && <MoveText className="sheet-word" tileSet={tileSet} text={text} />}
      {play && onWords && (
        <button type="button" className="sheet-word" onClick={() => onWords(play.words)}>
          <MoveText tileSet={tileSet} text={text} />
        </button>
      )}
      <span className="sheet-score" data-bingo={play?.bingo || undefined}>
        {play && <span className="sheet-origin">{play.origin} </span>}
        {(play ?? row.score !== 0) && signed(row.score)}
      </span>
      <span className="sheet-total">{row.total}</span>
    </div>
  );
}

interface ScoreSheetProps {
  readonly players: readonly Player[];
  /** From `scoreSheet`. */
  readonly rows: readonly SheetRow[];
  /** A play was chosen; these are its words. */
  readonly onWords?: OnWords;
}

export const ScoreSheet = memo(function ScoreSheet({ players, rows, onWords }: ScoreSheetProps): ReactNode {
  const { t } = useTranslation('board');
  const scroller = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // After the next layout, which a dialog that is still opening has not had.
    const frame = requestAnimationFrame(() => scroller.current?.scrollTo({ top: rows.length * 1000 }));
    return () => cancelAnimationFrame(frame);
  }, [rows.length]);
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it
    <section ref={scroller} className="sheet" aria-label={t('sheet.title')} tabIndex={0}>
      {rows.length === 0 ? (
        <p className="sheet-empty">{t('sheet.empty')}</p>
      ) : (
        <table data-count={players.length}>
          <thead>
            <tr>
              {players.map(({ name }, seat) => (
                <th key={seat} scope="col">
                  <bdi>{name}</bdi>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {inLines(rows, players.length).map((line, number) => (
              <tr key={number}>
                {line.map((row, seat) => (
                  <td key={seat}>{row && <Entry row={row} onWords={onWords} />}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
});

/** The latest move in one line. A play has the colour of its tiles on the board. */
export const LastMove = memo(function LastMove({ players, rows }: ScoreSheetProps): ReactNode {
  const { t } = useTranslation('board');
  const row = rows.at(-1);
  if (!row) return null;
  const { text, play } = describeRow(t, row, 'standard');
  const { name } = players[row.event.seat];
  return (
    <p className="last-move">
      <bdi>{name}</bdi>{' '}
      {play ? (
        <span className="last-play">
          <MoveText tileSet={row.before.board.tileSet} text={text} /> {signed(row.score)}
        </span>
      ) : (
        <bdi className="last-event">{text}</bdi>
      )}
    </p>
  );
});

const RECENT = 4;

/** The latest few moves, newest last. Older ones are cut off where there is no room. */
export const RecentMoves = memo(function RecentMoves({ players, rows }: ScoreSheetProps): ReactNode {
  const { t } = useTranslation('board');
  const { coordinates } = usePreferences();
  if (rows.length === 0) return <span className="recent-move muted">{t('sheet.empty')}</span>;
  return rows.slice(-RECENT).map((row) => {
    const { text, play } = describeRow(t, row, coordinates);
    return (
      <span key={row.index} className="recent-move">
        <bdi className="recent-name">{players[row.event.seat].name}</bdi>{' '}
        {play ? (
          <MoveText className="recent-word" tileSet={row.before.board.tileSet} text={text} />
        ) : (
          <bdi className="recent-event">{text}</bdi>
        )}{' '}
        {(play ?? row.score !== 0) && <span className="recent-score">{signed(row.score)}</span>}
      </span>
    );
  });
});
