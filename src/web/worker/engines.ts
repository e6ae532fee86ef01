/** The engine, inside the Worker. */
import { simd } from 'wasm-feature-detect';
import { Engine } from '../../engine/engine.ts';
import { browserModels } from '../../engine/models.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { InputError } from '../../rules/errors.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { openLexicon } from './lexicons.ts';
import { readData } from './page-client.ts';

/** An engine takes tens of megabytes, so only the last is kept. */
let last: { lexicon: Lexicon; engine: Promise<Engine> } | undefined;

export async function openEngine(list: string, tileSet?: TileSet): Promise<Engine> {
  await requireWebAssembly();
  const lexicon = await openLexicon(list, tileSet);
  if (last?.lexicon === lexicon) return last.engine;
  const models = browserModels(lexicon.tileSet, readData);
  const opening = (last = { lexicon, engine: models.then((modelSource) => new Engine(lexicon, { modelSource })) });
  opening.engine.catch(() => last === opening && (last = undefined));
  return opening.engine;
}

/** Refuses a browser that cannot run the kernel: an old one, or one with WebAssembly turned off. */
async function requireWebAssembly(): Promise<void> {
  if (typeof WebAssembly === 'object' && (await simd())) return;
  throw new InputError(
    'no-webassembly',
    'the computer player and analysis need WebAssembly with SIMD, which this browser lacks. Update to Safari 16.4, ' +
      'Firefox 121, Chrome 111 or later, and turn off Lockdown Mode for this site. The word finder and games between ' +
      'people still work',
  );
}
