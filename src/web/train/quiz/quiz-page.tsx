import '../shared/train.css';
import './quiz.css';
import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useSearchParams } from 'react-router';
import { isOver } from '../../../study/quiz/round.ts';
import { errorMessage } from '../../i18n/error-message.ts';
import { useSaved } from '../../storage/hooks.ts';
import { Loading, Notice } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { useLocalQuery } from '../../lib/query.ts';
import { CURRENT, quizRounds } from '../store/collections.ts';
import { beginQuiz, useStudySession } from '../store/study-session.ts';
import { lastPace } from '../shared/start-dialog.tsx';
import { BackToHub } from '../shared/parts.tsx';
import { QuestionView } from './question-view.tsx';
import { Summary } from './summary.tsx';

/** With no `text`, it is still on its way. */
function NoQuiz({ text, error }: { text?: string; error?: unknown }): ReactNode {
  const { t } = useTranslation('train');
  const message = error ? errorMessage(error) : text;
  return (
    <Page title={t('quiz.title')} actions={<BackToHub />}>
      {message ? <Notice tone={error ? 'danger' : 'info'}>{message}</Notice> : <Loading>{t('loading')}</Loading>}
    </Page>
  );
}

/** It leaves the address as that of the round, so that a reload does not draw another. */
function BeginDueCards(): ReactNode {
  const { t } = useTranslation('train');
  const session = useStudySession();
  const title = t('today.title');
  const begin = useMemo(
    () => session && (async () => beginQuiz(session, { title, ...(await lastPace()) })),
    [session, title],
  );
  const { value: round, error } = useLocalQuery(begin);
  if (round?.questions.length) return <Navigate to="/train/quiz" replace />;
  return <NoQuiz text={round && t('summary.nothingLeft')} error={error} />;
}

function CurrentRound(): ReactNode {
  const { t } = useTranslation('train');
  const saved = useSaved(quizRounds, CURRENT);
  if (saved.status === 'failed') return <NoQuiz error={saved.error} />;
  if (saved.status !== 'ready') return <NoQuiz text={saved.status === 'missing' ? t('quiz.none') : undefined} />;
  const View = isOver(saved.value) ? Summary : QuestionView;
  return <View round={saved.value} save={saved.save} />;
}

export default function QuizPage(): ReactNode {
  return useSearchParams()[0].has('due') ? <BeginDueCards /> : <CurrentRound />;
}
