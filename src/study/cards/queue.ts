import TinyQueue from 'tinyqueue';
import { type Card, keyOf } from './card.ts';

/** One language's cards in the order they are to be asked: the longest overdue first, and then new ones as they came. */
export class CardQueue {
  private readonly resting = new Set<string>();
  private readonly scheduled = new TinyQueue<Card>([], (a, b) => a.due - b.due);
  private readonly waiting = new TinyQueue<Card>([], (a, b) => a.changed - b.changed);
  private readonly isCurrent: (card: Card) => boolean;

  /** A card that changes is added again, and its old state is dropped when it reaches the front. */
  constructor(isCurrent: (card: Card) => boolean) {
    this.isCurrent = isCurrent;
  }

  add(card: Card): void {
    if (!card.removed) (card.due === 0 ? this.waiting : this.scheduled).push(card);
  }

  /** Passes over a card that the word list in use has no answer to. It keeps its history. */
  rest(card: Card): void {
    this.resting.add(keyOf(card.language, card));
  }

  isResting(card: Card): boolean {
    return this.resting.size > 0 && this.resting.has(keyOf(card.language, card));
  }

  /** The cards to ask next. They stay in the queue until they are answered. */
  next(count: number, now: number): Card[] {
    const cards: Card[] = [];
    for (const heap of [this.scheduled, this.waiting]) {
      while (cards.length < count && (heap.peek()?.due ?? Infinity) <= now) {
        const card = heap.pop()!;
        if (this.isCurrent(card) && !this.isResting(card)) cards.push(card);
      }
    }
    for (const card of cards) this.add(card);
    return cards;
  }
}
