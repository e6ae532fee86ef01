import { alphagramOf } from '../../lexicon/lexicon.ts';
import { formatTiles, scanTiles } from '../../rules/tile-text.ts';
import { sameAlphabet, type TileSet } from '../../rules/tile-set.ts';
import { getTileSet, TILE_SET_NAMES } from '../../rules/tile-sets.ts';
import { letterOf, type Tile } from '../../rules/tiles.ts';

/** Find every word in these letters; give this word's hooks; say whether this is a word. */
export const KINDS = ['anagram', 'hook', 'judge'] as const;
export type Kind = (typeof KINDS)[number];

/** In the order of FSRS's own numbers, as are the grades. */
export const STAGES = ['new', 'learning', 'review', 'relearning'] as const;
export type Stage = (typeof STAGES)[number];

export const GRADES = ['again', 'hard', 'good', 'easy'] as const;
export type Grade = (typeof GRADES)[number];

export const DAY = 86_400_000;
const MAX_NOTE_LENGTH = 200;
export const MAX_IMPORT_BYTES = 128 * 2 ** 20;

/** What is asked. The answers are no part of it: they come from whichever word list is in use. */
export interface Prompt {
  readonly kind: Kind;
  /** An alphagram or a word, in capitals, with brackets round a tile of several letters. */
  readonly question: string;
}

/** A card at one moment of its history. Times are milliseconds since 1970, so no time zone bears on them. */
export interface Card extends Prompt {
  readonly language: string;
  /** When it came to be like this. */
  readonly changed: number;
  readonly stage: Stage;
  /** 0 for a new card that simply waits its turn. */
  readonly due: number;
  /** When it was last answered, or 0. */
  readonly reviewed: number;
  /** The days for which FSRS expects it to be remembered nine times in ten. */
  readonly stability: number;
  readonly difficulty: number;
  readonly step: number;
  readonly reviews: number;
  readonly lapses: number;
  /** How many words an anagram card had for answers when it was last seen. */
  readonly words: number;
  /** A removed card is not asked, but keeps its schedule in case it is added again. */
  readonly removed: boolean;
  /** Where it came from, for a person to read. */
  readonly note: string;
  /** The answer that brought this change about, if one did. */
  readonly grade?: Grade;
  /** The game in which it was missed, if that brought this change about. */
  readonly game?: string;
}

/**
 * The name that a tile set's cards are kept under. All the word lists of one language share their cards. It is
 * stored with each card, so the rule cannot change: a home-made set shares only English's or Spanish's.
 */
export function cardLanguage(tileSet: TileSet): string {
  const { name } = tileSet;
  const shared = TILE_SET_NAMES.includes(name) && name !== 'english_super' ? [name] : ['english', 'spanish'];
  return shared.find((language) => sameAlphabet(tileSet, getTileSet(language))) ?? name;
}

export function promptFor(kind: Kind, tileSet: TileSet, word: readonly Tile[]): Prompt {
  return { kind, question: formatTiles(tileSet, kind === 'anagram' ? alphagramOf(word) : word.map(letterOf)) };
}

/** Throws an input error if the question cannot be spelled in these tiles. */
export function tilesOfPrompt(tileSet: TileSet, { kind, question }: Prompt): Tile[] {
  return scanTiles(tileSet, question, kind === 'anagram' ? 'exact' : 'spelling').map((tile) => letterOf(tile as Tile));
}

export const keyOf = (language: string, { kind, question }: Prompt): string => `${kind} ${question} ${language}`;

export function newCard(language: string, { kind, question }: Prompt, now: number, note = ''): Card {
  return {
    language,
    kind,
    question,
    changed: now,
    stage: 'new',
    due: 0,
    reviewed: 0,
    stability: 0,
    difficulty: 0,
    step: 0,
    reviews: 0,
    lapses: 0,
    words: 0,
    removed: false,
    note: note.trim().slice(0, MAX_NOTE_LENGTH),
  };
}

/** The card's next state. It is always later than the last, even if the clock has been put back. */
export function changeCard(card: Card, change: Partial<Card>, now: number): Card {
  return { ...card, grade: undefined, game: undefined, ...change, changed: Math.max(now, card.changed + 1) };
}

/**
 * Orders the states of one card. The last answer counts before the last change, so that adding a card afresh on another
 * device never undoes what was learned on this one.
 */
export function compareStates(a: Card, b: Card): number {
  return a.reviewed - b.reviewed || a.changed - b.changed;
}
