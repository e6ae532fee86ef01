/** Chooses the questions of a round. */
import { type Random, shuffled } from '../../rules/random.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import type { CardBox } from '../cards/card-box.ts';
import { cardLanguage, type Kind, type Prompt } from '../cards/card.ts';
import type { Search } from '../search/conditions.ts';
import type { Question } from './question.ts';
import { type Round, startRound } from './round.ts';

export const DEFAULT_ROUND = 20;

/** The words that a quiz is made from. Those of a list are in tile notation, and may be alphagrams or phonies. */
export type WordSource = { readonly search: Search } | { readonly words: readonly string[] };

export interface Topic {
  readonly source: WordSource;
  readonly kind: Kind;
}

/** What to be quizzed on, round after round. */
export interface Plan {
  /** It becomes the note of the cards that the quiz makes. */
  readonly title: string;
  /** With none, the quiz is of the cards that are due, and then of those that wait. */
  readonly topic?: Topic;
  /** Questions in a round. */
  readonly size: number;
  /** For each question, or 0 for no limit. */
  readonly seconds: number;
}

/** What a quiz needs from a word list. In the browser it answers from the Worker. */
export interface QuestionSource {
  /** Some of a topic's prompts, in its order, and how many places there are to ask for in all. */
  prompts(topic: Topic, from: number, count: number): Promise<{ prompts: Prompt[]; places: number }>;
  pose(prompts: readonly Prompt[]): Promise<(Question | undefined)[]>;
}

/** Someone's cards, with the word list that they are studying. */
export interface StudySession {
  readonly box: CardBox;
  readonly questionSource: QuestionSource;
  readonly list: string;
  readonly tileSet: TileSet;
}

/** The first page of prompts is short, since it often fills the round; each after it is twice as long. */
const FIRST_PAGE = 128;

/** Cards found to have no answer in this list are suspended (`rest`). */
export async function dueQuestions(session: StudySession, count: number, now: number): Promise<Question[]> {
  const language = cardLanguage(session.tileSet);
  const queue = session.box.queue(session.list, language);
  for (let asked = count; ; asked *= 2) {
    const cards = queue.next(asked, now);
    const posed = await session.questionSource.pose(cards.map(({ kind, question }) => ({ kind, question })));
    cards.forEach((card, at) => posed[at] ?? queue.rest(card));
    const questions = posed.filter((question) => question !== undefined);
    if (questions.length >= count || cards.length < asked) return questions.slice(0, count);
  }
}

/** Each of a topic's prompts once, in order. */
export async function* promptsOf(questionSource: QuestionSource, topic: Topic): AsyncGenerator<Prompt> {
  const seen = new Set<string>();
  for (let from = 0, count = FIRST_PAGE, places = 1; from < places; from += count, count *= 2) {
    const page = await questionSource.prompts(topic, from, count);
    places = page.places;
    for (const prompt of page.prompts) {
      if (!seen.has(prompt.question)) yield prompt;
      seen.add(prompt.question);
    }
  }
}

/** The first prompts that are unseen or due. Once there are none, the ones that will fall due soonest. */
async function topicQuestions(session: StudySession, topic: Topic, count: number, now: number): Promise<Question[]> {
  const language = cardLanguage(session.tileSet);
  const wanted: Prompt[] = [];
  const early: { prompt: Prompt; due: number }[] = [];
  for await (const prompt of promptsOf(session.questionSource, topic)) {
    const due = session.box.get(language, prompt)?.due ?? 0;
    if (due > now) early.push({ prompt, due });
    else if (wanted.push(prompt) === count) break;
  }
  const prompts = wanted.length > 0 ? wanted : early.sort((a, b) => a.due - b.due).map(({ prompt }) => prompt);
  return (await session.questionSource.pose(prompts.slice(0, count))).filter((question) => question !== undefined);
}

/** It has no questions if nothing is due, or if the topic has no words. */
export async function drawRound(session: StudySession, plan: Plan, now: number, random: Random): Promise<Round> {
  const { topic, size } = plan;
  const questions = await (topic ? topicQuestions(session, topic, size, now) : dueQuestions(session, size, now));
  return startRound({ ...plan, list: session.list, tileSet: session.tileSet, questions: shuffled(questions, random) });
}

/** Makes a card of every prompt of a topic, and says how many were not there already. */
export async function addTopic(session: StudySession, topic: Topic, note: string, now: number): Promise<number> {
  const prompts: Prompt[] = [];
  for await (const prompt of promptsOf(session.questionSource, topic)) prompts.push(prompt);
  return session.box.add(cardLanguage(session.tileSet), prompts, now, note);
}
