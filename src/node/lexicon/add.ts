import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decodeText } from '../../formats/text/decode.ts';
import { countWords } from '../../lexicon/graph.ts';
import { Speller } from '../../lexicon/speller.ts';
import { WordBuffer } from '../../lexicon/word-buffer.ts';
import { InputError } from '../../rules/errors.ts';
import { getTileSet } from '../../rules/tile-sets.ts';
import { expandHunspell, isPlainWord, type Progress } from './hunspell.ts';
import { saveLexicon } from './import.ts';
import { downloadPackage, openPackage } from './package.ts';
import { LEXICON_SOURCES } from './sources.ts';

export interface AddOptions {
  /** The package's `.tgz`, if it is already at hand. */
  readonly from?: string;
  readonly onProgress?: Progress;
}

/** Makes and stores the list of one of `LEXICON_SOURCES`, and gives its number of words. */
export async function addLexicon(language: string, { from, onProgress }: AddOptions = {}): Promise<number> {
  const source = LEXICON_SOURCES[language];
  const tileSet = getTileSet(language);
  const speller = new Speller(tileSet);
  const words = new WordBuffer();
  const abbreviations = new Set(source.abbreviations?.split(' '));
  const take = (word: string): void => {
    const length = speller.spell(word);
    if (typeof length === 'number' && !abbreviations.has(word)) words.add(speller.letters, length);
  };

  const folder = mkdtempSync(join(tmpdir(), 'rackful-'));
  try {
    const read = openPackage(from ?? downloadPackage(source.package, folder));
    const { name } = Object(jsonIn(read('package.json'))) as { name?: unknown };
    if (name !== source.package.split('@')[0]) throw badPackage(`this is not the package ${source.package}`);
    if (source.form === 'hunspell') {
      await expandHunspell(
        { affixes: read('index.aff'), dictionary: read('index.dic') },
        source,
        folder,
        take,
        onProgress,
      );
    } else {
      for (const word of [jsonIn(read('index.json'))].flat()) {
        if (typeof word === 'string' && isPlainWord(word) && word === word.toLowerCase()) take(word);
      }
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  if (words.count === 0) throw badPackage(`the package ${source.package} holds no words`);

  const lexicon = words.toLexicon(language, tileSet);
  const report = { words: countWords(lexicon.graph), duplicates: 0, rejected: 0, rejections: [] };
  saveLexicon(
    { lexicon, definitions: new Map(), report },
    { source: `npm: ${source.package}`, licence: source.licence },
  );
  return report.words;
}

const badPackage = (message: string): InputError => new InputError('bad-package', message);

function jsonIn(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(decodeText(bytes, 'utf-8'));
  } catch {
    throw badPackage('the package is damaged: a file that should be JSON is not');
  }
}
