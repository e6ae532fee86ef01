import { ArrowRight, CircleCheck, CircleX } from 'lucide-react';
import { type ReactNode, useCallback, useId, useLayoutEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { spellWord } from '../../../rules/tile-text.ts';
import { type Grade, GRADES } from '../../../study/cards/card.ts';
import { mark, spellAnswers } from '../../../study/quiz/question.ts';
import type { Round } from '../../../study/quiz/round.ts';
import { Button } from '../../ui/button.tsx';
import { Segmented } from '../../ui/fields.tsx';
import { useLocalQuery } from '../../lib/query.ts';
import { study } from '../store/study-session.ts';
import { inTime } from '../shared/parts.tsx';
import { HookedWord, useGlosses } from '../shared/word-line.tsx';
import { AnswerChip, QuestionTiles } from './answer-forms.tsx';

interface MarkedProps {
  readonly round: Round;
  readonly onGrade: (grade: Grade) => void;
  readonly onNext: () => void;
}

/** The answers to the question in view, and how it was marked. */
export function Marked({ round, onGrade, onNext }: MarkedProps): ReactNode {
  const { t } = useTranslation('train');
  const { list, tileSet, questions, place, outcomes } = round;
  const question = questions[place];
  const { kind, words, answers } = question;
  const { guesses, grade, due } = outcomes[place];
  const { missed, wrong } = mark(question, guesses);
  const glosses = useGlosses(list, words);
  const hooks = useLocalQuery(useCallback(() => study.hooks(list, words), [list, words])).value;
  const verdictId = useId();
  const next = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => next.current?.focus({ preventScroll: true }), []);

  const failed = grade === 'again';
  const Icon = failed ? CircleX : CircleCheck;
  const chips = (state: 'found' | 'missed' | 'wrong', shown: readonly string[]): ReactNode =>
    spellAnswers(tileSet, question, shown).map((word, at) => <AnswerChip key={shown[at]} word={word} state={state} />);
  const found = answers.filter((answer) => !missed.includes(answer));
  const remark =
    kind === 'judge'
      ? t(words.length > 0 ? 'quiz.isWord' : 'quiz.isPhony')
      : t(answers.length > 0 ? 'quiz.tally' : 'quiz.noHooks', { found: found.length, total: answers.length });

  return (
    <>
      <QuestionTiles tileSet={tileSet} question={question} />
      <p id={verdictId} className="quiz-verdict" data-tone={failed ? 'danger' : 'good'}>
        <Icon size={22} aria-hidden />
        <strong>{t(failed ? 'quiz.failed' : 'quiz.passed')}</strong> {remark}
      </p>
      {kind !== 'judge' && (kind === 'hook' || wrong.length > 0) && (
        <div className="quiz-chips">
          {kind === 'hook' && chips('found', found)}
          {kind === 'hook' && chips('missed', missed)}
          {chips('wrong', wrong)}
        </div>
      )}
      <ul className="train-rows">
        {words.map((word, at) => {
          const spelled = spellWord(tileSet, word);
          return (
            <li key={spelled} className="quiz-answer">
              <HookedWord tileSet={tileSet} tiles={word} hooks={kind === 'hook' ? undefined : hooks?.[at]} />
              {kind === 'anagram' && (
                <span className="badge" data-tone={missed.includes(spelled) ? 'warning' : 'good'}>
                  {t(missed.includes(spelled) ? 'quiz.missed' : 'quiz.found')}
                </span>
              )}
              <span className="train-gloss">{glosses?.get(spelled)}</span>
            </li>
          );
        })}
      </ul>
      <div className="quiz-footer stack">
        <Segmented
          label={t('quiz.grade')}
          hideLabel
          hint={t('quiz.comesBack', { when: inTime(due) })}
          value={grade}
          options={GRADES.map((value) => ({ value, label: t(`grades.${value}`) }))}
          onChange={onGrade}
        />
        <Button
          ref={next}
          variant="primary"
          size="large"
          icon={ArrowRight}
          aria-describedby={verdictId}
          onClick={onNext}
        >
          {t(place + 1 < questions.length ? 'quiz.next' : 'quiz.finish')}
        </Button>
      </div>
    </>
  );
}
