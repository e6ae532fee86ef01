import { ClipboardPaste } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { spellWord } from '../../rules/tile-text.ts';
import type { StudySession } from '../../study/quiz/quiz.ts';
import { highValueLetters, READY_MADE, type ReadyMade, readyMade } from '../../study/search/conditions.ts';
import { Button } from '../ui/button.tsx';
import { PasteDialog } from './shared/paste-dialog.tsx';
import { formatSearch } from './search/address.ts';
import { StartDialog } from './shared/start-dialog.tsx';

/** What each list's tile shows. */
const MARKS: Record<ReadyMade, string> = {
  twos: '2',
  threes: '3',
  jqxz: 'Q',
  vowels: 'A',
  sevens: '7',
  eights: '8',
  stems: '6+1',
  stems8: '7+1',
};

export function ReadyMadeQuizzes({ session }: { session: StudySession }): ReactNode {
  const { t } = useTranslation('train');
  const [chosen, setChosen] = useState<ReadyMade | 'paste'>();
  const { tileSet } = session;
  const dear = highValueLetters(tileSet).map((tile) => spellWord(tileSet, [tile]));
  const titleOf = (name: ReadyMade): string => t(`ready.${name}.name`, { letters: dear.join(' ') });
  const close = (): void => setChosen(undefined);

  function dialog(name: ReadyMade): ReactNode {
    const { search, kind } = readyMade(name, tileSet);
    return (
      <StartDialog session={session} title={titleOf(name)} source={{ search }} kind={kind} onClose={close}>
        <p className="muted small">
          {t(`ready.${name}.about`)} <Link to={`/train/search${formatSearch(search)}`}>{t('ready.see')}</Link>
        </p>
      </StartDialog>
    );
  }

  return (
    <section className="stack train-section">
      <div className="page-heading">
        <h2>{t('ready.title')}</h2>
        <Button size="small" icon={ClipboardPaste} onClick={() => setChosen('paste')}>
          {t('paste.open')}
        </Button>
      </div>
      <div className="train-ready">
        {READY_MADE.map((name) => (
          <button key={name} type="button" className="card" onClick={() => setChosen(name)}>
            <span className="train-mark" aria-hidden data-mark={MARKS[name]} data-long={MARKS[name].length > 1} />
            {titleOf(name)}
          </button>
        ))}
      </div>
      {chosen === 'paste' ? <PasteDialog session={session} onClose={close} /> : chosen && dialog(chosen)}
    </section>
  );
}
