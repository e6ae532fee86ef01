import { Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { type Kind, KINDS } from '../../../study/cards/card.ts';
import { addTopic, type Desk, type WordSource } from '../../../study/quiz/quiz.ts';
import { errorMessage } from '../../i18n/error-message.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Segmented } from '../../ui/fields.tsx';
import { toast } from '../../ui/toast.tsx';
import { useLocalQuery } from '../../lib/query.ts';
import { beginQuiz } from '../store/desk.ts';
import { lastPace, type Pace, PaceFields, USUAL_PACE } from './pace.tsx';

interface StartDialogProps {
  readonly desk: Desk;
  readonly title: string;
  /** `due` is the cards that are due. With none, there is nothing to start yet. */
  readonly source: WordSource | 'due' | undefined;
  readonly kind?: Kind;
  readonly onClose: () => void;
  readonly children?: ReactNode;
}

/** Turns some words into a quiz, or into cards for later. */
export function StartDialog({ desk, title, source, kind: usual, onClose, children }: StartDialogProps): ReactNode {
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
    const { questions } = await beginQuiz(desk, { title, topic, ...pace });
    if (questions.length > 0) await navigate('/train/quiz');
    else setProblem(t('start.empty'));
  };
  const add = async (): Promise<void> => {
    if (topic) toast(t('start.added', { count: await addTopic(desk, topic, title, Date.now()) }), { tone: 'good' });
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
