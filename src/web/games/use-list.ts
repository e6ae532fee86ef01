import type { Game } from '../../rules/game.ts';
import { sameAlphabet } from '../../rules/tile-set.ts';
import { idOfName } from '../storage/collections.ts';
import { type LexiconEntry, useCurrentLexicon, useLexicons } from '../worker/lexicon-catalog.ts';

/** The list that a game names if it is here, or else the preferred one if it has the game's letters, or any that has. */
export function useListFor({ lexicon = '', tileSet }: Game): LexiconEntry | undefined {
  const all = useLexicons();
  const preferred = useCurrentLexicon();
  if (!all || !preferred) return undefined;
  const named = all.find(({ name }) => idOfName(name) === idOfName(lexicon));
  return named ?? [preferred, ...all].find((list) => sameAlphabet(list.tileSet, tileSet)) ?? preferred;
}

/** Whether a list is known not to be here. */
export function useIsMissing(list: string | undefined): boolean {
  const all = useLexicons();
  return list !== undefined && !!all?.every(({ name }) => idOfName(name) !== idOfName(list));
}
