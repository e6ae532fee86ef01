/** The user's own word lists, tile sets and boards. Each record's id is its name in lower case. */
import { createLayout, type Layout, layoutRows } from '../../rules/layout.ts';
import { createTileSet, type TileSet } from '../../rules/tile-set.ts';
import { defineCollection } from './collection.ts';

export interface ImportedLexicon {
  readonly name: string;
  readonly tileSet: TileSet;
  readonly words: number;
  /** How many words have a definition in the list itself. */
  readonly definitions: number;
}

export const idOfName = (name: string): string => name.normalize('NFC').toLowerCase();

function checkTileSet({ name, tiles: [blank, ...letters] }: TileSet): void {
  createTileSet({ name, blanks: blank.count, letters });
}

export const ownTileSets = defineCollection<TileSet>({ name: 'tile-sets', version: 1, check: checkTileSet });

export const ownLayouts = defineCollection<Layout>({
  name: 'layouts',
  version: 1,
  check: (layout) => createLayout(layout.name, layoutRows(layout), layout.start),
});

export const importedLexicons = defineCollection<ImportedLexicon>({
  name: 'lexicons',
  version: 1,
  check: ({ tileSet }) => checkTileSet(tileSet),
});

/** The words of each imported list, packed. They are stored apart, so that listing the lexicons does not read them. */
export const importedWords = defineCollection<Uint8Array>({ name: 'lexicon-words', version: 1 });
