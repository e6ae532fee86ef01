import { Check, Delete, Shuffle } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { shuffled } from '../../../rules/random.ts';
import { spellWord } from '../../../rules/tile-text.ts';
import { readAnagrams } from '../../../study/quiz/question.ts';
import { TileFace } from '../../board/tile.tsx';
import { errorMessage } from '../../i18n/error-message.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { AnswerChip, type AnswerProps, LETTERS_INPUT, tileCount, useFirstFocus } from './question-parts.tsx';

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
