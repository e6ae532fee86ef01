import { InputError } from '../../rules/errors.ts';
import { type Card, cardLanguage } from '../../study/cards/card.ts';
import { countCards } from '../../study/cards/statistics.ts';
import { addTopic, type Desk, promptsOf, type Topic } from '../../study/quiz/quiz.ts';
import type { CommonOptions } from '../options.ts';
import { formatTable, print, printJson } from '../output.ts';
import { counted } from '../words/counted.ts';
import { chosenTopic, deskFor, openSearch, type TopicOptions } from './topic.ts';

async function openTopic(
  args: readonly string[],
  options: TopicOptions,
): Promise<{ desk: Desk; topic: Topic; title: string }> {
  const search = await openSearch(options);
  const chosen = await chosenTopic(search, args, options);
  if (!chosen) throw new InputError('usage', 'say which words: give a ready-made list, conditions or --list');
  return { desk: deskFor(search), ...chosen };
}

export async function runAdd(args: readonly string[], options: TopicOptions): Promise<void> {
  const { desk, topic, title } = await openTopic(args, options);
  const added = await addTopic(desk, topic, title, Date.now());
  if (options.json) printJson({ added });
  else print(`Added ${counted(added, 'card')}.`);
}

export async function runRemove(args: readonly string[], options: TopicOptions): Promise<void> {
  const { desk, topic } = await openTopic(args, options);
  const cards: Card[] = [];
  for await (const prompt of promptsOf(desk.examiner, topic)) {
    const card = desk.box.get(cardLanguage(desk.tileSet), prompt);
    if (card && !card.removed) cards.push(card);
  }
  await desk.box.remove(cards, Date.now());
  if (options.json) printJson({ removed: cards.length });
  else print(`Removed ${counted(cards.length, 'card')}. Adding one again brings its history back.`);
}

export async function runCount(options: CommonOptions): Promise<void> {
  const { box, examiner, list, tileSet } = deskFor(await openSearch(options));
  const language = cardLanguage(tileSet);
  const cards = box.all(language);
  const questions = await examiner.pose(cards);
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
