/** Expands a spelling dictionary into the words that a word game allows. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HunspellReader } from 'hunspell-reader';
import { decodeText } from '../../formats/text/decode.ts';
import { splitLines } from '../../formats/text/lines.ts';
import type { LexiconSource } from './sources.ts';

/** Hunspell applies at most a prefix and two suffixes. */
const MAX_AFFIXES = 3;
const ENTRIES_PER_REPORT = 2000;

export interface HunspellFiles {
  readonly affixes: Uint8Array;
  readonly dictionary: Uint8Array;
}

export type Progress = (done: number, total: number) => void;

/** Letters only, with no capital after the first. A word with no vowel is an abbreviation, such as km. */
export function isPlainWord(word: string): boolean {
  return /^\p{L}[\p{Ll}·]+$/u.test(word) && /[aeiouyĳà-æè-ïò-öø-ýÿąęœ]/iu.test(word);
}

/** An affix such as Catalan l' or -me makes no word, and such affixes multiply the forms tenfold. */
function makesWords(line: string): boolean {
  const [kind, , , added = ''] = line.split(/\s+/);
  return !/^[PS]FX$/.test(kind) || !/['’.-]/.test(added.split('/')[0]);
}

/** Visits every form of every entry that is not a name or an abbreviation, some more than once. `folder` is for scratch. */
export async function expandHunspell(
  files: HunspellFiles,
  { isName }: LexiconSource,
  folder: string,
  visit: (word: string) => void,
  onProgress?: Progress,
): Promise<void> {
  const [affixPath, dictionaryPath] = ['index.aff', 'index.dic'].map((file) => join(folder, file));
  writeFileSync(affixPath, splitLines(decodeText(files.affixes, 'utf-8')).filter(makesWords).join('\n'));
  writeFileSync(dictionaryPath, files.dictionary);
  const { aff, dic } = await HunspellReader.createFromFiles(affixPath, dictionaryPath);

  const isCapitalised = (word: string): boolean => /^\p{Lu}/u.test(word);
  const entries = dic.filter((entry) => {
    const [word, flags = ''] = entry.split('\t')[0].split('/');
    return isPlainWord(word) && (!isCapitalised(word) || isName?.(flags) === false);
  });
  // A forbidden entry cancels the same form of any other entry.
  const mark = aff.affInfo.FORBIDDENWORD;
  const marked = mark ? entries.filter((entry) => entry.split('/')[1]?.includes(mark)) : [];
  const forms = marked.flatMap((entry) => aff.applyRulesToDicEntry(entry, MAX_AFFIXES));
  const forbidden = new Set(forms.filter(({ flags }) => flags.isForbiddenWord).map(({ word }) => word));

  entries.forEach((entry, index) => {
    if (index % ENTRIES_PER_REPORT === 0) onProgress?.(index, entries.length);
    for (const { word, flags } of aff.applyRulesToDicEntry(entry, MAX_AFFIXES)) {
      if (flags.isOnlyAllowedInCompound || forbidden.has(word) || !isPlainWord(word)) continue;
      if (isName || !isCapitalised(word)) visit(word);
    }
  });
}
