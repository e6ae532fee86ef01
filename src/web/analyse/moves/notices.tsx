import { GitBranch, Trash2 } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { GcgWarning } from '../../../formats/gcg/lines.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import type { Cursor } from '../model/analysis.ts';
import { correctionsFrom } from '../model/corrections.ts';
import { deleteFrom, promote } from '../model/edits.ts';
import type { Editor } from '../shared/use-editor.ts';

const WARNINGS_SHOWN = 50;

/** Where a record that was just opened contradicts itself or the rules. */
export function Warnings({ warnings }: { warnings: readonly GcgWarning[] }): ReactNode {
  const { t } = useTranslation('analyse');
  if (warnings.length === 0) return null;
  return (
    <Notice tone="warning">
      <details className="analyse-warnings">
        <summary>{t('warnings', { count: warnings.length })}</summary>
        <ul>
          {warnings.slice(0, WARNINGS_SHOWN).map(({ line, message }, index) => (
            <li key={index}>
              {t('words:import.line', { line })} <span lang="en">{message}</span>
            </li>
          ))}
        </ul>
      </details>
    </Notice>
  );
}

/** Shown inside a variation: the way back, and what can be done with it. */
export function VariationBar({ cursor, goTo, change, tryChange }: Editor): ReactNode {
  const { t } = useTranslation('analyse');
  const { analysis, variation } = cursor;
  const { replace, insert } = useMemo(() => correctionsFrom(cursor), [cursor]);
  if (variation === undefined) return null;
  const { from } = analysis.variations[variation];
  const correction = (name: string, make?: () => Cursor): ReactNode =>
    make && (
      <Button size="small" variant="quiet" title={t(`variation.${name}About`)} onClick={() => tryChange(make)}>
        {t(`variation.${name}`)}
      </Button>
    );
  return (
    <section className="variation-bar" aria-label={t('variation.title')}>
      <strong>
        <GitBranch size={16} aria-hidden /> {t('variation.title')}
      </strong>
      <Button size="small" onClick={() => goTo({ at: from })}>
        {t('variation.leave')}
      </Button>
      <IconButton
        size="small"
        icon={Trash2}
        label={t('variation.delete')}
        onClick={() => change(deleteFrom(cursor, from))}
      />
      <div className="row">
        <Button size="small" variant="quiet" onClick={() => change(promote(cursor))}>
          {t('variation.promote')}
        </Button>
        {correction('correct', replace)}
        {correction('insert', insert)}
      </div>
    </section>
  );
}
