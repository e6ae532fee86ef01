import { useId, useMemo, type ComponentPropsWithoutRef, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { EMPTY, tileAt } from '../../../rules/board.ts';
import { type Coordinates, formatSquare } from '../../../rules/coordinates.ts';
import type { Square } from '../../../rules/layout.ts';
import { usePreferences } from '../../lib/preferences.ts';
import { BoardView, type BoardViewProps } from '../board-view.tsx';
import { useBoardWords } from '../labels.ts';
import { type Draft, placementsIn, unnamedBlank } from './draft.ts';
import { DragLayer, LandingMark, useDrag } from './drag.tsx';
import type { Hand } from './use-rack-input.ts';
import { type Shortcuts, useTyping } from './use-typing.ts';
import type { TileSet } from '../../../rules/tile-set.ts';
import { BLANK, blankAs, letterOf, type Tile } from '../../../rules/tiles.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { keysFor, spellFromRack } from './spelling.ts';
import { TileFace } from '../tile.tsx';

interface HandSurfaceProps extends ComponentPropsWithoutRef<'div'> {
  readonly hand: Hand;
  /** `Enter` is called only while tiles lie on the board. */
  readonly shortcuts?: Shortcuts;
}

/** Wraps a `HandBoard` and a `Rack`, wherever they stand inside it, and lets tiles be dragged, tapped and typed. */
export function HandSurface({ hand, shortcuts, children, ...rest }: HandSurfaceProps): ReactNode {
  const { coordinates } = usePreferences();
  const { draft, dispatch } = hand;
  const { handlers, pointer } = useDrag(hand);
  useTyping(hand, shortcuts);
  const blank = unnamedBlank(draft);
  return (
    <div {...rest} {...handlers} data-selecting={draft.selected === undefined ? undefined : ''}>
      {children}
      <DragLayer hand={hand} pointer={pointer} coordinates={coordinates} />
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
  const { letter, phrase } = useBoardWords(draft.board.tileSet);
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
      case 'aimed':
        return cursor ? phrase(`typing.${cursor.direction}`) : '';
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

interface HandBoardProps extends Pick<BoardViewProps, 'preview' | 'lastPlay' | 'marks' | 'children'> {
  readonly hand: Hand;
  /** A tile that has been played was chosen. */
  readonly onPlayedTile?: (square: Square) => void;
}

/** The board with a hand's tiles and cursor on it. */
export function HandBoard({ hand, onPlayedTile, children, ...shown }: HandBoardProps): ReactNode {
  const { coordinates } = usePreferences();
  const { draft, dispatch } = hand;
  const { board, tiles, cursor, selected } = draft;
  const { phrase } = useBoardWords(board.tileSet);
  const trial = useMemo(() => placementsIn({ tiles }), [tiles]);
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
        trial={trial}
        cursor={cursor}
        zoom={hand.zoom}
        describedBy={holding ? helpId : undefined}
        onSquare={onSquare}
        onNavigate={holding ? (square) => dispatch({ type: 'aim', square }) : undefined}
      >
        <LandingMark drag={hand.drag} />
        {children}
      </BoardView>
      <p id={helpId} hidden>
        {phrase('keys.summary')}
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
export function BlankPicker({ tileSet, onPick, onCancel }: BlankPickerProps): ReactNode {
  const { t } = useTranslation('board');
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key.length > 1 || event.metaKey || (event.ctrlKey && !event.altKey)) return;
    const [tile] = spellFromRack(tileSet, keysFor(tileSet, { character: event.key }), [BLANK]) ?? [];
    if (tile === undefined) return;
    event.preventDefault();
    onPick(letterOf(tile));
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
