import type { Kind, Prompt } from '../cards/card.ts';
import type { Search } from '../search/conditions.ts';
import type { Question } from './question.ts';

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
export interface Examiner {
  /** Some of a topic's prompts, in its order, and how many places there are to ask for in all. */
  prompts(topic: Topic, from: number, count: number): Promise<{ prompts: Prompt[]; places: number }>;
  pose(prompts: readonly Prompt[]): Promise<(Question | undefined)[]>;
}
