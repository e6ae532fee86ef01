import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NO, YES } from '../../../study/quiz/question.ts';
import { Button } from '../../ui/button.tsx';
import { useKeyDown } from '../../ui/hooks.ts';
import { type AnswerProps, QuestionTiles } from './question-parts.tsx';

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
