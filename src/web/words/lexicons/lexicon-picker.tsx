import { Upload } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { setPreferences } from '../../lib/preferences.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { SelectField } from '../../ui/fields.tsx';
import { useLexicons } from '../../worker/lexicon-catalog.ts';
import { lexiconTitle } from './lexicon-label.tsx';

const ImportDialog = lazy(() => import('./import-dialog.tsx'));

interface LexiconPickerProps {
  /** The name of a list. */
  readonly value: string;
  readonly onChange: (name: string) => void;
}

/** Chooses a word list, says what standing it has, and leads to importing another. */
export function LexiconPicker({ value, onChange }: LexiconPickerProps): ReactNode {
  const { t } = useTranslation('words');
  const lexicons = useLexicons();
  const [importing, setImporting] = useState(false);
  const chosen = lexicons?.find(({ name }) => name === value);
  const names = [...new Set([...(lexicons ?? []).map(({ name }) => name), value])];
  const hint = chosen && t(`list.about.${chosen.unofficial ? 'unofficial' : chosen.origin}`, { count: chosen.words });
  return (
    <div className="lexicon-picker">
      <SelectField
        label={t('list.label')}
        hint={hint}
        value={value}
        options={names.map((name) => ({ value: name, label: lexiconTitle(t, name) }))}
        onChange={onChange}
      />
      <Button size="small" icon={Upload} onClick={() => setImporting(true)}>
        {t('import.open')}
      </Button>
      <Suspense>{importing && <ImportDialog onImported={onChange} onClose={() => setImporting(false)} />}</Suspense>
    </div>
  );
}

/** Where a refused word leads: why lists differ, and the choice of another. */
export function OtherListDialog({ list, onClose }: { list: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation('words');
  const choose = (lexicon: string): void => {
    setPreferences({ lexicon });
    onClose();
  };
  return (
    <Dialog title={t('list.other')} onClose={onClose}>
      <p>{t('list.differ')}</p>
      <LexiconPicker value={list} onChange={choose} />
    </Dialog>
  );
}
