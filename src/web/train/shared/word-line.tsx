import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { Hooks } from '../../../lexicon/lexicon.ts';
import type { TileSet } from '../../../rules/tile-set.ts';
import { spellWord } from '../../../rules/tile-text.ts';
import type { Tile } from '../../../rules/tiles.ts';
import { letterList } from '../../words/word-text.tsx';
import { words as wordService } from '../../worker/client.ts';
import { useLocalQuery } from '../../lib/query.ts';

/** Lines of definition by each word's spelling. They come after the words, and are simply missing on a failure. */
export function useGlosses(list: string, words: readonly (readonly Tile[])[]): ReadonlyMap<string, string> | undefined {
  return useLocalQuery(useMemo(() => () => wordService.glosses(list, words), [list, words])).value;
}

/** A word between its hooks, as study lists print it. */
export function HookedWord(props: { tileSet: TileSet; tiles: readonly Tile[]; hooks?: Hooks }): ReactNode {
  const { t } = useTranslation('words');
  const { tileSet, tiles, hooks } = props;
  const side = (name: 'front' | 'back'): ReactNode =>
    hooks?.[name].length ? (
      <span className="train-hooks" data-side={name}>
        <span className="visually-hidden"> {t(`${name}Hooks`)}: </span>
        {letterList(tileSet, hooks[name])}
      </span>
    ) : undefined;
  return (
    <span className="train-hooked" dir={tileSet.direction}>
      <span className="train-word">{spellWord(tileSet, tiles)}</span>
      {side('front')}
      {side('back')}
    </span>
  );
}
