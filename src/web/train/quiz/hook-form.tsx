import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { readHooks } from '../../../study/quiz/question.ts';
import { errorMessage } from '../../i18n/error-message.ts';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { TileKeys } from '../../words/tile-input.tsx';
import { type AnswerProps, LETTERS_INPUT, QuestionTiles, useFirstFocus } from './question-parts.tsx';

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
