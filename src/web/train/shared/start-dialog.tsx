import { Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { type Kind, KINDS } from '../../../study/cards/card.ts';
import { DEFAULT_ROUND, addTopic, type StudySession, type Plan, type WordSource } from '../../../study/quiz/quiz.ts';
import { Segmented } from '../../ui/fields.tsx';
import { CURRENT, quizPlans } from '../store/collections.ts';
import { errorMessage } from '../../i18n/error-message.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { toast } from '../../ui/toast.tsx';
import { useLocalQuery } from '../../lib/query.ts';
import { beginQuiz } from '../store/study-session.ts';

type Pace = Pick<Plan, 'size' | 'seconds'>;

const SIZES = [10, 20, 50, 100];
const SECONDS = [0, 5, 15, 30, 60];

const USUAL_PACE: Pace = { size: DEFAULT_ROUND, seconds: 0 };

/** A quiz starts out with the length and the clock of the one before it. */
export async function lastPace(): Promise<Pace> {
  const { size, seconds } = (await quizPlans.get(CURRENT).catch(() => undefined))?.value ?? USUAL_PACE;
  return SIZES.includes(size) && SECONDS.includes(seconds) ? { size, seconds } : USUAL_PACE;
}

function PaceFields({ pace, onChange }: { pace: Pace; onChange: (pace: Pace) => void }): ReactNode {
  const { t } = useTranslation('train');
  return (
    <>
      <Segmented
        label={t('start.size')}
        value={pace.size}
        options={SIZES.map((value) => ({ value, label: String(value) }))}
        onChange={(size) => onChange({ ...pace, size })}
      />
      <Segmented
        label={t('start.clock')}
        value={pace.seconds}
        options={SECONDS.map((value) => ({ value, label: value ? t('seconds', { value }) : t('start.untimed') }))}
        onChange={(seconds) => onChange({ ...pace, seconds })}
      />
    </>
  );
}

interface StartDialogProps {
  readonly session: StudySession;
  readonly title: string;
  /** `due` is the cards that are due. With none, there is nothing to start yet. */
  readonly source: WordSource | 'due' | undefined;
  readonly kind?: Kind;
  readonly onClose: () => void;
  readonly children?: ReactNode;
}

/** Turns some words into a quiz, or into cards for later. */
export function StartDialog({ session, title, source, kind: usual, onClose, children }: StartDialogProps): ReactNode {
  const { t } = useTranslation('train');
  const navigate = useNavigate();
  const [kind, setKind] = useState(usual ?? 'anagram');
  const [chosenPace, setPace] = useState<Pace>();
  const earlierPace = useLocalQuery(lastPace).value;
  const pace = chosenPace ?? earlierPace ?? USUAL_PACE;
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  const topic = typeof source === 'object' ? { source, kind } : undefined;

  const run = (work: () => Promise<void>): void => {
    setBusy(true);
    setProblem(undefined);
    work()
      .catch((error: unknown) => setProblem(errorMessage(error)))
      .finally(() => setBusy(false));
  };
  const start = async (): Promise<void> => {
    const { questions } = await beginQuiz(session, { title, topic, ...pace });
    if (questions.length > 0) await navigate('/train/quiz');
    else setProblem(t('start.empty'));
  };
  const add = async (): Promise<void> => {
    if (topic) toast(t('start.added', { count: await addTopic(session, topic, title, Date.now()) }), { tone: 'good' });
    onClose();
  };

  const actions = (
    <>
      {source !== 'due' && (
        <Button disabled={busy || !source} onClick={() => run(add)}>
          {t('start.add')}
        </Button>
      )}
      <Button
        variant="primary"
        icon={busy ? undefined : Play}
        disabled={busy || !source}
        data-autofocus={source ? true : undefined}
        onClick={() => run(start)}
      >
        {busy && <span className="spinner" />}
        {t('start.go')}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      {children}
      {source !== 'due' && (
        <Segmented
          label={t('start.kind')}
          hint={t(`kinds.${kind}.about`)}
          value={kind}
          options={KINDS.map((value) => ({ value, label: t(`kinds.${value}.name`) }))}
          onChange={setKind}
        />
      )}
      <PaceFields pace={pace} onChange={setPace} />
      {problem && <Notice tone="danger">{problem}</Notice>}
    </Dialog>
  );
}
