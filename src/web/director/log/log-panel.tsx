import { Redo2, Undo2, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { LogEntry } from '../../../online/tournaments.ts';
import { timeOfDay } from '../../lib/time.ts';
import { TaskButton } from '../../online/forms.tsx';
import { IconButton } from '../../ui/button.tsx';
import { FailureNotice } from '../../ui/notice.tsx';
import { Section } from '../../ui/page.tsx';
import { ActButton } from '../shared/act-button.tsx';
import { useDirecting } from '../shared/directing.ts';
import { sentenceOf, targetOf } from './sentences.ts';
import type { Log } from './use-log.ts';

/** Undoes an act, or brings it back by undoing its undo. The first step made the tournament, and stays. */
function UndoButton({ log, entry }: { log: Log; entry: LogEntry }): ReactNode {
  const { t } = useTranslation('director');
  const { number, undone } = entry;
  if (number === 1) return null;
  const undo = log.entries.find((other) => other.act.kind === 'undo' && other.act.number === number && !other.undone);
  return (
    <ActButton
      size="small"
      icon={undone ? Redo2 : Undo2}
      aria-label={t(undone ? 'log.redoStep' : 'log.undoStep', { number })}
      acts={[{ kind: 'undo', number: undo?.number ?? number }]}
    >
      {t(undone ? 'log.redo' : 'log.undo')}
    </ActButton>
  );
}

export function LogPanel({ log }: { log: Log }): ReactNode {
  const { t, i18n } = useTranslation('director');
  const directing = useDirecting();
  return (
    <Section title={t('tabs.log')}>
      <p className="small muted">{t('log.hint')}</p>
      {log.error !== null && <FailureNotice error={log.error} onRetry={log.reload} />}
      <ol className="person-rows">
        {log.entries.map((entry) => {
          const { number, at, source, by, undone, act } = entry;
          const sentence = sentenceOf(t, directing, log, entry);
          const facts = [
            t('log.step', { number }),
            timeOfDay(i18n.language, at),
            by,
            source !== 'director' && t(`log.sources.${source}`),
            undone && t('log.undone'),
          ];
          return (
            <li key={number}>
              <div>
                <p className={act.kind === 'undo' ? 'muted' : undefined}>{undone ? <s>{sentence}</s> : sentence}</p>
                <p className="small muted">{facts.filter(Boolean).join(' · ')}</p>
              </div>
              {act.kind !== 'undo' && <UndoButton log={log} entry={entry} />}
            </li>
          );
        })}
      </ol>
      {log.loadEarlier && <TaskButton run={log.loadEarlier}>{t('log.earlier')}</TaskButton>}
    </Section>
  );
}

/** Stays in view, with what this director did last and the way to take it back, or with what is still unsent. */
export function LastAct({ log }: { log: Log }): ReactNode {
  const { t } = useTranslation('director');
  const directing = useDirecting();
  const { lastKey, unsent, delayed } = directing;
  const [dismissed, setDismissed] = useState<string>();
  // An import is one act for each of its divisions.
  const entries = log.entries.filter(({ key }) => key === lastKey && key !== dismissed);
  const entry = entries.at(0);
  const redo = entry?.act.kind === 'undo' && !targetOf(log, entry.act).redone;
  const text = delayed
    ? t('unsent', { count: unsent })
    : entry && !entry.undone && sentenceOf(t, directing, log, entry);
  return (
    <div className="director-last" data-shown={!!text || undefined} data-tone={delayed ? 'warning' : 'good'}>
      <output>{text}</output>
      {text && unsent === 0 && (
        <ActButton
          size="small"
          icon={redo ? Redo2 : Undo2}
          acts={entries.map(({ number }) => ({ kind: 'undo', number }))}
        >
          {t(redo ? 'log.redo' : 'log.undo')}
        </ActButton>
      )}
      {text && !delayed && (
        <IconButton size="small" icon={X} label={t('ui:dismiss')} onClick={() => setDismissed(lastKey)} />
      )}
    </div>
  );
}
