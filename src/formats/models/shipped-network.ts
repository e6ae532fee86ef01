import { getLayout, type Layout } from '../../rules/layout.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { getTileSet } from '../../rules/tile-sets.ts';
import { fitOf } from './network.ts';

/** Whether the network in models/ was made for this equipment. It can be asked without fetching the network. */
export function suitsShippedNetwork(tileSet: TileSet, layout: Layout): boolean {
  const wanted = fitOf(tileSet, layout);
  const made = fitOf(getTileSet('english'), getLayout('standard'));
  return wanted.tiles.content === made.tiles.content && wanted.board.content === made.board.content;
}
