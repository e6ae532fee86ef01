import { InputError, printable, withPlace } from '../../rules/errors.ts';
import { MAX_IMPORT_BYTES, cardLanguage, type Card } from '../../study/cards/card.ts';
import { countCards } from '../../study/cards/statistics.ts';
import { addTopic, promptsOf } from '../../study/quiz/quiz.ts';
import type { CommonOptions } from '../options.ts';
import { counted, formatTable, notice, print, printJson, reportError } from '../output.ts';
import { chosenTopic, sessionFor, openSearch, reportLeftOut, type TopicOptions } from './topic.ts';
import { basename } from 'node:path';
import { readBytes, readPackageData, writeAtomically } from '../../node/files.ts';
import { openCardBox } from '../../node/study/cards.ts';
import { type ExportFormat, formatCards, parseCards } from '../../study/decks/import-export.ts';

async function openTopic(args: readonly string[], options: TopicOptions) {
  const search = await openSearch(options);
  const chosen = await chosenTopic(search, args, options);
  if (!chosen) throw new InputError('usage', 'say which words: give a ready-made list, conditions or --list');
  return { session: sessionFor(search), ...chosen };
}

export async function runAdd(args: readonly string[], options: TopicOptions): Promise<void> {
  const { session, topic, title } = await openTopic(args, options);
  const added = await addTopic(session, topic, title, Date.now());
  if (options.json) printJson({ added });
  else print(`Added ${counted(added, 'card')}.`);
}

export async function runRemove(args: readonly string[], options: TopicOptions): Promise<void> {
  const { session, topic } = await openTopic(args, options);
  const cards: Card[] = [];
  for await (const prompt of promptsOf(session.questionSource, topic)) {
    const card = session.box.get(cardLanguage(session.tileSet), prompt);
    if (card && !card.removed) cards.push(card);
  }
  await session.box.remove(cards, Date.now());
  if (options.json) printJson({ removed: cards.length });
  else print(`Removed ${counted(cards.length, 'card')}. Adding one again brings its history back.`);
}

export async function runCount(options: CommonOptions): Promise<void> {
  const { box, questionSource, list, tileSet } = sessionFor(await openSearch(options));
  const language = cardLanguage(tileSet);
  const cards = box.all(language);
  const questions = await questionSource.pose(cards);
  for (const card of cards.filter((_, at) => !questions[at])) box.queue(list, language).rest(card);
  const { nextDue, ...counts } = countCards(box, list, language, Date.now());
  if (options.json) return printJson({ ...counts, nextDue: nextDue ? new Date(nextDue).toISOString() : null });
  const rows: [string, number][] = [
    ['Cards', counts.cards],
    ['Due now', counts.due],
    ['New', counts.waiting],
    ['Words known', counts.wordsKnown],
  ];
  if (counts.resting > 0) rows.push(['Resting, as this list lacks their words', counts.resting]);
  if (counts.otherLanguages > 0) rows.push(['In other languages', counts.otherLanguages]);
  print(formatTable(rows, 'lr'));
}

/** Each file goes in whole or not at all, and a bad one does not stop those after it. */
export async function runImport(files: readonly string[], options: TopicOptions): Promise<void> {
  const search = await openSearch(options);
  const box = openCardBox({ onNotice: notice });
  for (const file of files) {
    try {
      const now = Date.now();
      const { kind, column, encoding } = options;
      const context = { search, fileName: basename(file), kind, column, encoding, now, readData: readPackageData };
      const named = (error: unknown): Promise<never> => Promise.reject(withPlace(printable(file), error));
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
