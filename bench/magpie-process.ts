import { resolve } from 'node:path';
import { MAGPIE_SETTINGS } from '../src/node/arena/magpie.ts';
import { EngineProcess } from '../src/node/arena/engine-process.ts';

/** `folder` holds MAGPIE's data/, with the reference list and its word map as CSWWL and the CSW21 leaves under that name. */
export function startMagpie(program: string, folder: string, ...settings: string[]): EngineProcess {
  const words = [MAGPIE_SETTINGS, '-lex CSWWL', ...settings].join(' ').split(' ');
  return new EngineProcess('MAGPIE', [resolve(program), 'set', ...words], folder);
}
