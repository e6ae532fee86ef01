import { useId, useMemo, useRef, type ComponentPropsWithoutRef, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { EMPTY, tileAt } from '../../../rules/board.ts';
import { type Coordinates, formatSquare } from '../../../rules/coordinates.ts';
import type { Square } from '../../../rules/layout.ts';
import type { TileSet } from '../../../rules/tile-set.ts';
import { blankAs, type Tile } from '../../../rules/tiles.ts';
import { usePreferences } from '../../lib/preferences.ts';
import { BoardView, type BoardViewProps } from '../board-view.tsx';
import { useBoardLabels } from '../labels.ts';
import { type Draft, placementsIn, unnamedBlank } from './draft.ts';
import { DragLayer, DropMarker, useDrag } from './drag.tsx';
import type { RackInput } from './use-rack-input.ts';
import { useTileMotion } from './use-tile-motion.ts';
import { type Shortcuts, useTyping } from './use-typing.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { letterForKey } from './spelling.ts';
import { TileFace } from '../tile.tsx';

interface InputSurfaceProps extends ComponentPropsWithoutRef<'div'> {
  readonly input: RackInput;
  /** `Enter` is called only while tiles lie on the board. */
  readonly shortcuts?: Shortcuts;
}

/** Wraps a `InputBoard` and a `Rack`, wherever they stand inside it, and lets tiles be dragged, tapped and typed. */
export function InputSurface({ input, shortcuts, children, ...rest }: InputSurfaceProps): ReactNode {
  const { coordinates } = usePreferences();
  const { draft, dispatch } = input;
  const surface = useRef<HTMLDivElement>(null);
  const { handlers, pointer, takeDrop } = useDrag(input, surface);
  useTileMotion(input, surface, takeDrop);
  useTyping(input, shortcuts);
  const blank = unnamedBlank(draft);
  return (
    <div ref={surface} {...rest} {...handlers} data-selecting={draft.selected === undefined ? undefined : ''}>
      {children}
      <DragLayer input={input} pointer={pointer} coordinates={coordinates} />
      <SpokenOutcome draft={draft} coordinates={coordinates} />
      {blank && (
        <BlankPicker
          tileSet={draft.board.tileSet}
          onPick={(letter) => dispatch({ type: 'name-blank', letter })}
          onCancel={() => dispatch({ type: 'tap-tile', id: blank.id })}
        />
      )}
    </div>
  );
}

function SpokenOutcome({ draft, coordinates }: { draft: Draft; coordinates: Coordinates }): ReactNode {
  const { t } = useTranslation('board');
  const { letter, plain } = useBoardLabels(draft.board.tileSet);
  const { outcome, cursor, tiles } = draft;
  const spoken = (): string => {
    switch (outcome?.kind) {
      case 'placed':
        return t('said.placed', { tile: letter(outcome.tile), square: formatSquare(outcome.at, coordinates) });
      case 'returned':
        return t('said.returned', { tile: letter(outcome.tile) });
      case 'arranged':
        return t('said.rack', { tiles: tiles.map(({ tile }) => letter(tile)).join(', ') });
      case 'recalled':
        return t('said.recalled');
      case 'cursor-moved':
        return cursor ? plain(`typing.${cursor.direction}`) : '';
      default:
        return '';
    }
  };
  return (
    <p className="visually-hidden" aria-live="polite" aria-atomic>
      {spoken()}
    </p>
  );
}

interface InputBoardProps extends Pick<BoardViewProps, 'preview' | 'lastPlay' | 'marks' | 'children'> {
  readonly input: RackInput;
  /** A tile that has been played was chosen. */
  readonly onPlayedTile?: (square: Square) => void;
}

/** The board with the player's pending tiles and the cursor on it. */
export function InputBoard({ input, onPlayedTile, children, ...shown }: InputBoardProps): ReactNode {
  const { coordinates } = usePreferences();
  const { draft, dispatch } = input;
  const { board, tiles, cursor, selected } = draft;
  const { plain } = useBoardLabels(board.tileSet);
  const pending = useMemo(() => placementsIn({ tiles }), [tiles]);
  const helpId = useId();
  const holding = tiles.length > 0;
  const onSquare = (square: Square): void => {
    if (tileAt(board, square) !== EMPTY && selected === undefined && onPlayedTile) onPlayedTile(square);
    else if (holding) dispatch({ type: 'tap-square', square });
  };
  return (
    <>
      <BoardView
        {...shown}
        board={board}
        coordinates={coordinates}
        pending={pending}
        cursor={cursor}
        zoom={input.zoom}
        describedBy={holding ? helpId : undefined}
        onSquare={onSquare}
        onNavigate={holding ? (square) => dispatch({ type: 'move-cursor', square }) : undefined}
      >
        <DropMarker drag={input.drag} />
        {children}
      </BoardView>
      <p id={helpId} hidden>
        {plain('keys.summary')}
      </p>
    </>
  );
}

interface BlankPickerProps {
  readonly tileSet: TileSet;
  readonly onPick: (letter: Tile) => void;
  readonly onCancel: () => void;
}

/** Asks which letter a blank stands for. Typing the letter chooses it too. */
function BlankPicker({ tileSet, onPick, onCancel }: BlankPickerProps): ReactNode {
  const { t } = useTranslation('board');
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.metaKey || (event.ctrlKey && !event.altKey)) return;
    const letter = letterForKey(tileSet, event.key);
    if (letter === undefined) return;
    event.preventDefault();
    onPick(letter);
  };
  return (
    <Dialog title={t('blank.title')} onClose={onCancel}>
      <div className="tile-choices" dir={tileSet.direction}>
        {tileSet.tiles.slice(1).map(({ label }, index) => (
          <button
            key={label}
            type="button"
            aria-label={label}
            data-autofocus={index === 0 || undefined}
            onClick={() => onPick(index + 1)}
            onKeyDown={onKeyDown}
          >
            <TileFace tileSet={tileSet} tile={blankAs(index + 1)} />
          </button>
        ))}
      </div>
    </Dialog>
  );
}
