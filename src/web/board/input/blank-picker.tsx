import { type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TileSet } from '../../../rules/tile-set.ts';
import { BLANK, blankAs, letterOf, type Tile } from '../../../rules/tiles.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { keysFor, spellFromRack } from './spelling.ts';
import { TileFace } from '../tile.tsx';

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
