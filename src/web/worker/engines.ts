/** The engine, inside the Worker. */
import { Engine } from '../../engine/engine.ts';
import { browserModels } from '../../engine/models.ts';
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
  const models = browserModels(lexicon.tileSet, (path) => download(`data/${path}`));
  const opening = (last = { lexicon, engine: models.then((modelSource) => new Engine(lexicon, { modelSource })) });
  opening.engine.catch(() => last === opening && (last = undefined));
  return opening.engine;
}
