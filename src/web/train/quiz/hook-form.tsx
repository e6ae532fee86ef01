import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { readHooks } from '../../../study/quiz/marking.ts';
import { errorMessage } from '../../i18n/error-message.ts';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { type AnswerProps, LETTERS_INPUT, QuestionTiles, useFirstFocus } from './question-parts.tsx';

export function HookForm({ tileSet, question, onAnswer }: AnswerProps): ReactNode {
  const { t } = useTranslation('train');
  const [sides, setSides] = useState(['', '']);
  const [problem, setProblem] = useState<string>();
  const input = useFirstFocus(true);
  const submit = (): void => {
    try {
      onAnswer(readHooks(tileSet, sides.map((side) => side.replaceAll('-', '')).join('-')), true);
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
            ref={at === 0 ? input : undefined}
            label={t(`words:${name}`)}
            value={sides[at]}
            onChange={(text) => setSides(sides.with(at, text))}
          />
        ))}
      </div>
      <p className={problem ? 'field-error' : 'field-hint'} role={problem ? 'alert' : undefined}>
        {problem ?? t('quiz.hooksHint')}
      </p>
      <Button type="submit" variant="primary" size="large">
        {t('quiz.check')}
      </Button>
    </form>
  );
}
