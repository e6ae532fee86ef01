/** The engine, inside the Worker. */
import type { Engine } from '../../engine/engine.ts';
import { loadEngine } from '../../engine/load-engine.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { openLexicon } from './lexicons.ts';
import { download } from './page-client.ts';
import { requireWebAssembly } from './webassembly.ts';

/** An engine takes tens of megabytes, so only the last is kept. */
let last: { lexicon: Lexicon; engine: Promise<Engine> } | undefined;

export async function openEngine(list: string, tileSet?: TileSet): Promise<Engine> {
  await requireWebAssembly();
  const lexicon = await openLexicon(list, tileSet);
  if (last?.lexicon === lexicon) return last.engine;
  const opening = (last = { lexicon, engine: loadEngine(lexicon, (path) => download(`data/${path}`)) });
  opening.engine.catch(() => last === opening && (last = undefined));
  return opening.engine;
}
