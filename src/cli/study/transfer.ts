import { basename } from 'node:path';
import { readBytes, writeAtomically } from '../../node/files.ts';
import { openCardBox } from '../../node/study/cards.ts';
import { readStudyData } from '../../node/study/search.ts';
import { atPlace, InputError, printable } from '../../rules/errors.ts';
import { MAX_IMPORT_BYTES } from '../../study/cards/card.ts';
import { type ExportFormat, formatCards, parseCards } from '../../study/decks/import-export.ts';
import type { CommonOptions } from '../options.ts';
import { notice, print, printJson, reportError } from '../output.ts';
import { counted } from '../words/counted.ts';
import { openSearch, reportLeftOut, type TopicOptions } from './topic.ts';

/** Each file goes in whole or not at all, and a bad one does not stop those after it. */
export async function runImport(files: readonly string[], options: TopicOptions): Promise<void> {
  const search = await openSearch(options);
  const box = openCardBox({ onNotice: notice });
  for (const file of files) {
    try {
      const now = Date.now();
      const { kind, column, encoding } = options;
      const context = { search, fileName: basename(file), kind, column, encoding, now, readData: readStudyData };
      const named = (error: unknown): never =>
        atPlace(printable(file), () => {
          throw error;
        });
      const { format, cards, leftOut } = await parseCards(readBytes(file, MAX_IMPORT_BYTES), context).catch(named);
      if (leftOut) reportLeftOut(file, leftOut, search.lexicon.tileSet);
      const { added, updated, kept } = await box.merge(cards, now);
      if (options.json) printJson({ format, added, updated, kept });
      else print(`${printable(file)}: ${counted(added, 'card')} added, ${updated} updated, ${kept} already here`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (options.json) printJson({ error: error.code, message: error.message });
      reportError(error);
    }
  }
}

export async function runExport(file = '-', options: CommonOptions & { format?: ExportFormat }): Promise<void> {
  const { format = /\.txt$/i.test(file) ? 'anki' : 'csv', json } = options;
  if (file === '-' && json) throw new InputError('usage', 'with --json, give a file to export to');
  const cards = openCardBox({ onNotice: notice }).all();
  const { text, count } = formatCards(cards, format, (await openSearch(options)).index);
  const left = format === 'anki' ? cards.filter(({ removed }) => !removed).length - count : 0;
  if (left > 0) notice(`Left out ${counted(left, 'card')} that this word list has no answer to. CSV holds every card.`);
  if (file === '-') return void process.stdout.write(text);
  writeAtomically(file, text);
  if (json) printJson({ format, cards: count });
  else print(`Wrote ${counted(count, 'card')} to ${printable(file)}.`);
}
