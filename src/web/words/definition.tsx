import './lexicons/lexicon.css';
import { type ReactNode, useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import type { TileSet } from '../../rules/tile-set.ts';
import type { Tile } from '../../rules/tiles.ts';
import { errorMessage } from '../i18n/error-message.ts';
import { words } from '../worker/client.ts';
import { useLocalQuery } from '../lib/query.ts';

interface DefinitionProps {
  readonly list: string;
  readonly tileSet: TileSet;
  readonly word: readonly Tile[];
}

const TRANSLATED_PARTS = ['noun', 'verb', 'adjective', 'adverb'];

/** A word's senses: the list's own if it has any, and otherwise the built-in English ones. */
export function Definition({ list, tileSet, word }: DefinitionProps): ReactNode {
  const { t } = useTranslation('words');
  // By value, so that a caller may make the array anew at each render.
  const tiles = word.join();
  const load = useCallback(() => words.define(list, tileSet, tiles.split(',').map(Number)), [list, tileSet, tiles]);
  const { value: senses, error, pending } = useLocalQuery(load);
  if (pending) return <p className="muted">{t('definition.loading')}</p>;
  if (!senses?.length) return <p className="muted">{error ? errorMessage(error) : t('definition.none')}</p>;
  return (
    <ul className="senses">
      {senses.map(({ text, partOfSpeech: part, lemma, inflections }, index) => (
        <li key={index}>
          {part && <span className="badge">{TRANSLATED_PARTS.includes(part) ? t(`definition.${part}`) : part}</span>}{' '}
          {lemma && <strong>{lemma}: </strong>}
          {text} {inflections && <span className="muted">({inflections})</span>}
        </li>
      ))}
    </ul>
  );
}
