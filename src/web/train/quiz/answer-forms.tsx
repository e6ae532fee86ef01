/** The forms for answering each kind of question, and what they have in common. */
import { Check, Delete, Shuffle, X } from 'lucide-react';
import { useLayoutEffect, useRef, useState, type CSSProperties, type ReactNode, type RefObject } from 'react';
import { useTranslation } from 'react-i18next';
import type { TileSet } from '../../../rules/tile-set.ts';
import { spellWord } from '../../../rules/tile-text.ts';
import type { Tile } from '../../../rules/tiles.ts';
import { NO, YES, readAnagrams, readHooks, type Question } from '../../../study/quiz/question.ts';
import { TileFace, TileRow } from '../../board/tile.tsx';
import { TILE_INPUT, TileKeys } from '../../words/tile-input.tsx';
import { shuffled } from '../../../rules/random.ts';
import { errorMessage } from '../../i18n/error-message.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { useKeyDown } from '../../ui/hooks.ts';

interface AnswerProps {
  readonly tileSet: TileSet;
  readonly question: Question;
  readonly guesses: readonly string[];
  /** `final` asks for the question to be marked as it stands. */
  readonly onAnswer: (guesses: readonly string[], final: boolean) => void;
}

const LETTERS_INPUT = { ...TILE_INPUT, autoCapitalize: 'characters', className: 'train-letters' };

function useFirstFocus(wanted: boolean): RefObject<HTMLInputElement | null> {
  const input = useRef<HTMLInputElement>(null);
  const [focus] = useState(wanted);
  useLayoutEffect(() => {
    if (focus) input.current?.focus();
  }, [focus]);
  return input;
}

const tileCount = (tiles: readonly Tile[]): CSSProperties => ({ '--tiles': tiles.length }) as CSSProperties;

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

/** A phone's keyboard comes up for a question only if the last one was typed. */
let types = matchMedia('(pointer: fine)').matches;

export function AnagramForm({ tileSet, question, guesses, onAnswer }: AnswerProps): ReactNode {
  const { t } = useTranslation('train');
  const { tiles, answers } = question;
  const [order, setOrder] = useState(() => tiles.map((_, at) => at));
  const [tapped, setTapped] = useState<readonly number[]>([]);
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();
  const input = useFirstFocus(types);

  const show = (places: readonly number[], typed = places.map((at) => spellWord(tileSet, [tiles[at]])).join('')) => {
    setTapped(places);
    setText(typed);
    setProblem(undefined);
    return typed;
  };
  const submit = (typed: string): void => {
    try {
      const words = readAnagrams(tileSet, question, typed);
      show([]);
      if (words.length > 0) onAnswer(words, false);
    } catch (error) {
      setProblem(errorMessage(error));
    }
  };
  const tap = (place: number): void => {
    types = false;
    const places = tapped.includes(place) ? tapped.filter((other) => other !== place) : [...tapped, place];
    const word = show(places);
    if (places.length === tiles.length) submit(word);
  };

  return (
    <>
      <div className="quiz-tiles" style={tileCount(tiles)}>
        <fieldset className="tile-row" dir={tileSet.direction} aria-label={spellWord(tileSet, tiles)}>
          {order.map((place) => (
            <button
              key={place}
              type="button"
              aria-label={spellWord(tileSet, [tiles[place]])}
              aria-pressed={tapped.includes(place)}
              onClick={() => tap(place)}
            >
              <TileFace tileSet={tileSet} tile={tiles[place]} look={tapped.includes(place) ? 'preview' : 'plain'} />
            </button>
          ))}
        </fieldset>
      </div>
      <form
        className="quiz-entry"
        onSubmit={(event) => {
          event.preventDefault();
          submit(text);
        }}
      >
        <TextField
          {...LETTERS_INPUT}
          ref={input}
          enterKeyHint="send"
          label={t('quiz.answerTo', { letters: spellWord(tileSet, tiles) })}
          hideLabel
          placeholder={t('quiz.placeholder')}
          error={problem}
          value={text}
          onChange={(typed) => {
            types = true;
            show([], typed);
          }}
        />
        {tapped.length > 0 ? (
          <IconButton
            variant="secondary"
            icon={Delete}
            label={t('quiz.erase')}
            onClick={() => show(tapped.slice(0, -1))}
          />
        ) : (
          <IconButton variant="primary" type="submit" icon={Check} label={t('quiz.enter')} />
        )}
      </form>
      <div className="quiz-chips" aria-live="polite">
        {guesses.map((guess) => (
          <AnswerChip key={guess} word={guess} state={answers.includes(guess) ? 'found' : 'wrong'} />
        ))}
        {answers.map((answer) => !guesses.includes(answer) && <span key={answer} className="quiz-slot" />)}
      </div>
      <div className="quiz-actions">
        <Button icon={Shuffle} onClick={() => setOrder(shuffled(order, Math.random))}>
          {t('quiz.shuffle')}
        </Button>
        <Button onClick={() => onAnswer([], true)}>{t('quiz.giveUp')}</Button>
      </div>
    </>
  );
}

const DOUBLE_PRESS_MS = 500;

export function HookForm({ tileSet, question, onAnswer }: AnswerProps): ReactNode {
  const { t } = useTranslation('train');
  const [sides, setSides] = useState(['', '']);
  const [problem, setProblem] = useState<string>();
  const [side, setSide] = useState(0);
  const inputs = [useFirstFocus(true), useRef<HTMLInputElement>(null)];
  const [shownAt] = useState(() => Date.now());
  const submit = (): void => {
    // A second Enter on "Next" would answer that there are no hooks.
    if (sides.join('') === '' && Date.now() - shownAt < DOUBLE_PRESS_MS) return;
    try {
      onAnswer(readHooks(tileSet, question, sides.map((text) => text.replaceAll('-', '')).join('-')), true);
    } catch (error) {
      setProblem(errorMessage(error));
    }
  };
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <QuestionTiles tileSet={tileSet} question={question} />
      <div className="quiz-sides" dir={tileSet.direction}>
        {['frontHooks', 'backHooks'].map((name, at) => (
          <TextField
            {...LETTERS_INPUT}
            key={name}
            ref={inputs[at]}
            onFocus={() => setSide(at)}
            label={t(`words:${name}`)}
            value={sides[at]}
            onChange={(text) => setSides(sides.with(at, text))}
          />
        ))}
      </div>
      <TileKeys tileSet={tileSet} input={inputs[side]} onChange={(text) => setSides(sides.with(side, text))} />
      <p className={problem ? 'field-error' : 'field-hint'} role={problem ? 'alert' : undefined}>
        {problem ?? t('quiz.hooksHint')}
      </p>
      <Button type="submit" variant="primary" size="large">
        {t('quiz.check')}
      </Button>
    </form>
  );
}

const VERDICT_KEYS = new Map(Object.entries({ y: YES, ArrowRight: YES, n: NO, ArrowLeft: NO }));

export function JudgeForm({ tileSet, question, onAnswer }: AnswerProps): ReactNode {
  const { t } = useTranslation('train');
  useKeyDown(({ key, repeat, altKey, ctrlKey, metaKey }) => {
    const verdict = VERDICT_KEYS.get(key.length === 1 ? key.toLowerCase() : key);
    if (verdict && !repeat && !altKey && !ctrlKey && !metaKey) onAnswer([verdict], true);
  });

  return (
    <>
      <QuestionTiles tileSet={tileSet} question={question} />
      <div className="quiz-actions">
        <Button size="large" icon={X} aria-keyshortcuts="N ArrowLeft" onClick={() => onAnswer([NO], true)}>
          {t('quiz.no')}
        </Button>
        <Button size="large" icon={Check} aria-keyshortcuts="Y ArrowRight" onClick={() => onAnswer([YES], true)}>
          {t('quiz.yes')}
        </Button>
      </div>
      <p className="field-hint quiz-keys">{t('quiz.keys')}</p>
    </>
  );
}
