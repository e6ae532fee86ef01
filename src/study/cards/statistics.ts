import type { CardBox } from './card-box.ts';
import { type Card, compareStates, keyOf } from './card.ts';
import { knownUntil } from './schedule.ts';

export interface Known {
  readonly time: number;
  /** The answers to the anagram cards that are known. Other kinds of card would count a word twice. */
  readonly words: number;
  /** Of every kind. */
  readonly cards: number;
}

export interface CardCounts {
  readonly cards: number;
  readonly due: number;
  /** New cards that wait their turn. */
  readonly waiting: number;
  readonly wordsKnown: number;
  /** Cards that the word list has been found to have no answer to. */
  readonly resting: number;
  readonly otherLanguages: number;
  /** When the next card falls due, of those that are not due yet. */
  readonly nextDue?: number;
}

export function countCards(box: CardBox, list: string, language: string, now: number): CardCounts {
  const queue = box.queue(list, language);
  const counts = { cards: 0, due: 0, waiting: 0, wordsKnown: 0, resting: 0, otherLanguages: 0 };
  let nextDue: number | undefined;
  for (const card of box.all()) {
    if (card.language === language && knownUntil(card) > now) counts.wordsKnown += card.words;
    if (card.removed) continue;
    if (card.language !== language) {
      counts.otherLanguages++;
      continue;
    }
    counts.cards++;
    if (queue.isResting(card)) counts.resting++;
    else if (card.due === 0) counts.waiting++;
    else if (card.due <= now) counts.due++;
    else nextDue = Math.min(nextDue ?? Infinity, card.due);
  }
  return { ...counts, nextDue };
}

/** What was known at each of some times, from every state that the cards have been in. */
export function knownOverTime(history: readonly Card[], times: readonly number[]): Known[] {
  const ordered = times.toSorted((a, b) => a - b);
  const steps = Array.from({ length: ordered.length + 1 }, () => ({ words: 0, cards: 0 }));
  const step = (time: number, words: number, cards: number): void => {
    let low = 0;
    for (let high = ordered.length; low < high;) {
      const middle = (low + high) >>> 1;
      if (ordered[middle] < time) low = middle + 1;
      else high = middle;
    }
    steps[low].words += words;
    steps[low].cards += cards;
  };

  // From the latest state back, so that each knows when the next answer ended it.
  const nextAnswer = new Map<string, number>();
  for (const card of history.toSorted((a, b) => compareStates(b, a))) {
    const key = keyOf(card.language, card);
    const end = Math.min(knownUntil(card), nextAnswer.get(key) ?? Infinity);
    nextAnswer.set(key, card.reviewed);
    if (end <= card.reviewed) continue;
    step(card.reviewed, card.words, 1);
    step(end, -card.words, -1);
  }
  const sum = { words: 0, cards: 0 };
  return ordered.map((time, at) => ({
    time,
    words: (sum.words += steps[at].words),
    cards: (sum.cards += steps[at].cards),
  }));
}
