import TinyQueue from 'tinyqueue';
import type { TileSet } from '../../rules/tile-set.ts';
import type { Tile } from '../../rules/tiles.ts';
import { type Card, cardLanguage, changeCard, compareStates, keyOf, newCard, type Prompt, promptFor } from './card.ts';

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

/** Stores new states of cards: all of them, or on a failure none. */
export type SaveCards = (cards: readonly Card[]) => void | Promise<void>;

export interface MissedWords {
  readonly tileSet: TileSet;
  readonly words: readonly (readonly Tile[])[];
  /** `anagram`, the default, for a word not found; `judge` for a phony played or let stand, or a good word challenged. */
  readonly kind?: Prompt['kind'];
  /** Names the game. A word counts once for each, however often the game is reviewed. */
  readonly game: string;
  readonly note?: string;
}

export interface MergeReport {
  readonly added: number;
  /** Cards that were here, and now have the other side's later history. */
  readonly updated: number;
  /** Cards whose history here is the same or later. */
  readonly kept: number;
}

function keepLater(states: Map<string, Card>, key: string, card: Card): void {
  const held = states.get(key);
  if (!held || compareStates(held, card) < 0) states.set(key, card);
}

/** Every card in its latest state. Each change is stored before it shows here. */
export class CardBox {
  private readonly cards = new Map<string, Card>();
  /** By card and game, the last state that the game brought about. A removed one is a miss that was taken back. */
  private readonly misses = new Map<string, Card>();
  /** The state before the latest, of cards that have never been answered. */
  private readonly earlier = new Map<string, Card>();
  private readonly save: SaveCards;
  private inUse?: { list: string; language: string; queue: CardQueue };

  constructor(save: SaveCards) {
    this.save = save;
  }

  /** Takes in states that are stored already, in any order. */
  load(states: readonly Card[]): void {
    for (const card of states) {
      const key = keyOf(card.language, card);
      if (card.game) keepLater(this.misses, `${key} ${card.game}`, card);
      const held = this.cards.get(key);
      const order = held ? compareStates(held, card) : -1;
      if (held?.reviewed === 0 && card.reviewed === 0 && order !== 0)
        keepLater(this.earlier, key, order > 0 ? card : held);
      if (order >= 0) continue;
      this.cards.set(key, card);
      if (card.language === this.inUse?.language) this.inUse.queue.add(card);
    }
  }

  async commit(states: readonly Card[]): Promise<void> {
    if (states.length === 0) return;
    await this.save(states);
    this.load(states);
  }

  get(language: string, prompt: Prompt): Card | undefined {
    return this.cards.get(keyOf(language, prompt));
  }

  /** Removed cards are among them. */
  all(language?: string): Card[] {
    const cards = [...this.cards.values()];
    return language === undefined ? cards : cards.filter((card) => card.language === language);
  }

  /** The order of study with a word list. It is made once, and then kept up to date. */
  queue(list: string, language: string): CardQueue {
    if (this.inUse?.list !== list || this.inUse.language !== language) {
      this.inUse = { list, language, queue: new CardQueue((card) => this.get(language, card) === card) };
      for (const card of this.all(language)) this.inUse.queue.add(card);
    }
    return this.inUse.queue;
  }

  /** Makes cards that wait their turn in this order, and says how many were not here. */
  async add(language: string, prompts: readonly Prompt[], now: number, note?: string): Promise<number> {
    const cards = prompts.map((prompt) => newCard(language, prompt, now, note));
    return (await this.merge(cards, now)).added;
  }

  /** Makes cards that are due at once, and says how many. A card that is here already keeps its history. */
  async addMissed({ tileSet, words, kind = 'anagram', game, note }: MissedWords, now: number): Promise<number> {
    const language = cardLanguage(tileSet);
    const states = new Map<string, Card>();
    for (const word of words) {
      const fresh = newCard(language, promptFor(kind, tileSet, word), now, note);
      const key = keyOf(language, fresh);
      if (this.misses.get(`${key} ${game}`)?.removed === false) continue;
      const card = this.cards.get(key) ?? fresh;
      const due = Math.min(card.due || now, now);
      states.set(key, changeCard(card, { due, game, removed: false, note: fresh.note || card.note }, now));
    }
    await this.commit([...states.values()]);
    return states.size;
  }

  /**
   * Removes those of these cards that are here only because they were missed in a game, as when it turns out to be
   * another's. One that was here anyway, was also missed elsewhere or has been answered stays.
   */
  async withdrawMissed(tileSet: TileSet, prompts: readonly Prompt[], game: string, now: number): Promise<void> {
    const language = cardLanguage(tileSet);
    const states = prompts.flatMap((prompt) => {
      const key = keyOf(language, prompt);
      const card = this.cards.get(key);
      if (card?.game !== game || card.removed || card.reviewed > 0 || this.earlier.get(key)?.removed === false)
        return [];
      return changeCard(card, { removed: true, game }, now);
    });
    await this.commit(states);
  }

  /** Takes cards from elsewhere. Where both sides have one, the side that answered it last stands. */
  async merge(cards: readonly Card[], now: number): Promise<MergeReport> {
    const incoming = new Map<string, Card>();
    for (const card of cards) {
      const key = keyOf(card.language, card);
      if (card.reviewed > (incoming.get(key)?.reviewed ?? -1)) incoming.set(key, card);
    }
    const states: Card[] = [];
    // A card that a game made is the user's own once they add it themselves.
    const claimed: Card[] = [];
    let updated = 0;
    for (const [key, card] of incoming) {
      const held = this.cards.get(key);
      // Fractions of a millisecond keep new cards in the order given.
      const changed = now + states.length / 2048;
      if (!held) states.push({ ...card, changed });
      else if (card.reviewed > held.reviewed) {
        states.push({ ...card, changed, note: card.note || held.note, removed: card.removed && held.removed });
        updated++;
      } else if (held.removed && !card.removed) states.push(changeCard(held, { removed: false }, changed));
      else if (held.game && !held.removed && held.reviewed === 0) claimed.push(changeCard(held, {}, changed));
    }
    await this.commit([...states, ...claimed]);
    return { added: states.length - updated, updated, kept: incoming.size - states.length };
  }

  async remove(cards: readonly Card[], now: number): Promise<void> {
    await this.commit(cards.map((card) => changeCard(card, { removed: true }, now)));
  }
}
