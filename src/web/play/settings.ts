import { useState } from 'react';
import { DEFAULT_LEVEL, LEVELS } from '../../engine/levels.ts';
import { getLayout, type Layout } from '../../rules/layout.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { getTileSet } from '../../rules/tile-sets.ts';
import { useLayouts, useTileSets } from '../storage/equipment.ts';
import { useCollection } from '../storage/hooks.ts';
import { type LexiconEntry, useCurrentLexicon } from '../worker/lexicon-list.ts';
import { gameSettings, type GameSettings } from './collections.ts';

export const DEFAULT_SETTINGS: GameSettings = {
  level: DEFAULT_LEVEL,
  first: 'person',
  names: ['', ''],
  tileSet: '',
  layout: 'standard',
  rules: {},
  checkWords: true,
  practice: true,
  allowSlurs: false,
};

/** The settings, with the things that they name. */
export interface Setup {
  readonly settings: GameSettings;
  readonly change: (change: Partial<GameSettings>) => void;
  readonly lexicon: LexiconEntry;
  readonly tileSet: TileSet;
  readonly layout: Layout;
}

/** The large board needs the large bag, where the language has one. */
function usualTiles({ tileSet }: LexiconEntry, layout: Layout): TileSet {
  return tileSet.name === 'english' && layout.name === 'super' ? getTileSet('english_super') : tileSet;
}

/** How the next game is set up, remembered from one visit to the next. It is nothing until that has been read. */
export function useSetup(): Setup | undefined {
  const stored = useCollection(gameSettings);
  const [changed, setChanged] = useState<Partial<GameSettings>>();
  const lexicon = useCurrentLexicon();
  const tileSets = useTileSets();
  const layouts = useLayouts();
  if (!stored || !lexicon) return undefined;
  const chosen = changed ?? stored.at(0)?.value;
  const merged = { ...DEFAULT_SETTINGS, ...chosen };
  const settings = LEVELS.some((level) => level === merged.level) ? merged : { ...merged, level: DEFAULT_LEVEL };
  const layout = layouts.find(({ name }) => name === settings.layout) ?? getLayout('standard');
  const tileSet = tileSets.find(({ name }) => name === settings.tileSet) ?? usualTiles(lexicon, layout);
  const change = (difference: Partial<GameSettings>): void => {
    setChanged({ ...chosen, ...difference });
    void gameSettings.put('last', { ...chosen, ...difference });
  };
  return { settings, change, lexicon, tileSet, layout };
}
