import './tile-input.css';
import type { ReactNode, RefObject } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import type { TileSet } from '../../rules/tile-set.ts';

/** Tiles are not prose: a phone must not correct or complete them. */
export const TILE_INPUT = { autoComplete: 'off', autoCorrect: 'off', spellCheck: false, dir: 'auto' } as const;

/** Tiles of several letters, and Latin letters beyond A to Z. A whole other script needs a keyboard of its own. */
function keyedTiles({ tiles }: TileSet): string[] {
  const labels = tiles.slice(1).map(({ label }) => label);
  return labels.filter((label) => Array.from(label).length > 1 || /(?![A-Z])\p{Script=Latin}/u.test(label));
}

interface TileKeysProps {
  readonly tileSet: TileSet;
  readonly input: RefObject<HTMLInputElement | null>;
  /** Called with the box's whole text, with the tile put in at the caret. */
  readonly onChange: (text: string) => void;
  /** Writes a tile of several letters as `[CH]`, which on a rack rules out a C and an H. */
  readonly brackets?: boolean;
}

/** A key for each tile that a keyboard may lack. There are none for English. */
export function TileKeys({ tileSet, input, onChange, brackets }: TileKeysProps): ReactNode {
  const { t } = useTranslation('words');
  const labels = keyedTiles(tileSet);
  if (labels.length === 0) return null;
  const type = (label: string): void => {
    const box = input.current;
    if (!box) return;
    const { value, selectionStart, selectionEnd } = box;
    const tile = brackets && Array.from(label).length > 1 ? `[${label}]` : label;
    const before = value.slice(0, selectionStart ?? value.length) + tile;
    flushSync(() => onChange(before + value.slice(selectionEnd ?? value.length)));
    box.focus();
    box.setSelectionRange(before.length, before.length);
  };
  return (
    <fieldset className="tile-keys" aria-label={t('tileKeys')}>
      {labels.map((label) => (
        // The box keeps the focus, so that a phone's keyboard stays up.
        <button key={label} type="button" onMouseDown={(event) => event.preventDefault()} onClick={() => type(label)}>
          {label}
        </button>
      ))}
    </fieldset>
  );
}
