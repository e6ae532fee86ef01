import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TileSet } from '../../../rules/tile-set.ts';
import { BLANK, type Tile } from '../../../rules/tiles.ts';
import { useBoardLabels } from '../labels.ts';
import './panels.css';

/** The vowels of the Latin, Greek and Cyrillic alphabets, once their accents are off. */
const VOWEL = /^[AEIOUÆØΑΕΗΙΟΥΩАЕИОУЫЭЮЯ]/u;

function isVowel(label: string): boolean {
  return label !== 'Й' && VOWEL.test(label.normalize('NFD'));
}

interface UnseenTilesProps {
  readonly tileSet: TileSet;
  /** The bag and the other racks together. */
  readonly unseen: readonly Tile[];
  readonly bagSize: number;
}

/** How many of each tile the player has not seen. Every letter keeps its place, so that the eye learns where to look. */
export const UnseenTiles = memo(function UnseenTiles({ tileSet, unseen, bagSize }: UnseenTilesProps): ReactNode {
  const { t } = useTranslation('board');
  const labels = useBoardLabels(tileSet);
  const kinds = tileSet.tiles.map((kind, tile) => ({
    ...kind,
    tile,
    left: unseen.filter((one) => one === tile).length,
  }));
  const [blank, ...letters] = kinds;
  const vowels = unseen.filter((tile) => isVowel(kinds[tile].label)).length;
  const summary = [t('unseen.bag', { count: bagSize })];
  if (letters.some(({ label }) => isVowel(label))) {
    summary.push(
      t('unseen.vowels', { count: vowels }),
      t('unseen.consonants', { count: unseen.length - vowels - blank.left }),
    );
  }
  return (
    <div className="unseen">
      <p>
        <strong aria-hidden>{t('unseen.title')}</strong> <span>{summary.join(' · ')}</span>
      </p>
      <ul dir={tileSet.direction} aria-label={t('unseen.title')}>
        {[...letters, blank]
          .filter(({ count }) => count > 0)
          .map(({ tile, label, left }) => (
            <li key={tile} data-gone={left === 0 || undefined}>
              <span aria-hidden={tile === BLANK || undefined}>{label}</span>
              {tile === BLANK && <span className="visually-hidden">{labels.letter(tile)}</span>} <small>{left}</small>
            </li>
          ))}
      </ul>
    </div>
  );
});
