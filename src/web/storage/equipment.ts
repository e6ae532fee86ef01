import { useMemo } from 'react';
import { getLayout, type Layout, LAYOUT_NAMES } from '../../rules/layout.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { getTileSet, TILE_SET_NAMES } from '../../rules/tile-sets.ts';
import { ownLayouts, ownTileSets } from './collections.ts';
import { useCollection } from './hooks.ts';

/** The built-in tile sets, then the user's own once they have loaded. */
export function useTileSets(): readonly TileSet[] {
  const own = useCollection(ownTileSets);
  return useMemo(() => [...TILE_SET_NAMES.map(getTileSet), ...(own ?? []).map(({ value }) => value)], [own]);
}

/** The built-in boards, then the user's own once they have loaded. */
export function useLayouts(): readonly Layout[] {
  const own = useCollection(ownLayouts);
  return useMemo(() => [...LAYOUT_NAMES.map(getLayout), ...(own ?? []).map(({ value }) => value)], [own]);
}
