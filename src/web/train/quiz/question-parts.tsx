/** What the ways of answering have in common. */
import { Check } from 'lucide-react';
import { type CSSProperties, type ReactNode, type RefObject, useLayoutEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { TileSet } from '../../../rules/tile-set.ts';
import { spellWord } from '../../../rules/tile-text.ts';
import type { Tile } from '../../../rules/tiles.ts';
import type { Question } from '../../../study/quiz/question.ts';
import { TileRow } from '../../board/tile.tsx';
import { TILE_INPUT } from '../../words/tile-input.tsx';

export interface AnswerProps {
  readonly tileSet: TileSet;
  readonly question: Question;
  readonly guesses: readonly string[];
  /** `final` asks for the question to be marked as it stands. */
  readonly onAnswer: (guesses: readonly string[], final: boolean) => void;
}

export const LETTERS_INPUT = { ...TILE_INPUT, autoCapitalize: 'characters', className: 'train-letters' };

export function useFirstFocus(wanted: boolean): RefObject<HTMLInputElement | null> {
  const input = useRef<HTMLInputElement>(null);
  const [focus] = useState(wanted);
  useLayoutEffect(() => {
    if (focus) input.current?.focus();
  }, [focus]);
  return input;
}

export const tileCount = (tiles: readonly Tile[]): CSSProperties => ({ '--tiles': tiles.length }) as CSSProperties;

export function QuestionTiles({ tileSet, question: { tiles } }: Pick<AnswerProps, 'tileSet' | 'question'>): ReactNode {
  return (
    <div className="quiz-tiles" style={tileCount(tiles)}>
      <TileRow tileSet={tileSet} tiles={tiles} label={spellWord(tileSet, tiles)} />
    </div>
  );
}

const TONES = { found: 'good', missed: 'warning', wrong: 'danger' };

export function AnswerChip({ word, state }: { word: string; state: keyof typeof TONES }): ReactNode {
  const { t } = useTranslation('train');
  return (
    <span className="quiz-chip" data-tone={TONES[state]} data-state={state}>
      {state === 'found' && <Check size={14} aria-hidden />}
      <bdi>{word}</bdi>
      <span className="visually-hidden">, {t(`quiz.${state}`)}</span>
    </span>
  );
}
