import { type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListReport } from '../../formats/word-list.ts';
import { printable } from '../../rules/errors.ts';
import { errorMessage } from '../i18n/error-message.ts';
import { idOfName, importedLexicons, importedWords } from '../storage/collections.ts';
import { useTileSets } from '../storage/equipment.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field, SelectField, TextField } from '../ui/fields.tsx';
import { Loading, Notice } from '../ui/notice.tsx';
import { toast } from '../ui/toast.tsx';
import { workerService } from '../worker/calls.ts';
import { refreshLexicons, useLexicons } from '../worker/lexicon-list.ts';
import { useAnswer } from '../worker/use-answer.ts';
import type { service } from './importer.service.ts';
import { lexiconTitle } from './lexicon-in-use.tsx';

const importer = workerService<typeof service>('importer');

const MAX_NAME_LENGTH = 50;

/** A name goes into game records, where a space would end it. */
const tidyName = (text: string): string =>
  printable(text)
    .replace(/[\s;]+/g, '-')
    .slice(0, MAX_NAME_LENGTH);

function Report({ report: { words, rejected, rejections } }: { report: ListReport }): ReactNode {
  const { t } = useTranslation('words');
  return (
    <output className="stack import-report">
      <Notice tone="good">{t('import.found', { count: words })}</Notice>
      {rejected > 0 && (
        <Notice tone="warning">
          {t('import.rejected', { count: rejected })}
          <ul>
            {rejections.map(({ line, text, reason }, index) => (
              <li key={index}>
                {line && t('import.line', { line })} {t(`import.reasons.${reason}`, { text })}
              </li>
            ))}
          </ul>
        </Notice>
      )}
    </output>
  );
}

interface ImportDialogProps {
  readonly onImported: (name: string) => void;
  readonly onClose: () => void;
}

export default function ImportDialog({ onImported, onClose }: ImportDialogProps): ReactNode {
  const { t } = useTranslation('words');
  const tileSets = useTileSets();
  const [tiles, setTiles] = useState('english');
  const [file, setFile] = useState<File>();
  const [name, setName] = useState('');
  const tileSet = tileSets.find((known) => known.name === tiles) ?? tileSets[0];
  const read = useMemo(() => file && (() => importer.read(file, tileSet)), [file, tileSet]);
  const { value, error, pending } = useAnswer(read);
  const list = pending ? undefined : value;
  const namesake = useLexicons()?.find((other) => idOfName(other.name) === idOfName(name));
  const taken = namesake && namesake.origin !== 'imported';

  const choose = (chosen: File | undefined): void => {
    setFile(chosen);
    if (chosen) setName(tidyName(chosen.name.replace(/(?<=.)\.[^.]*$/, '')));
  };
  const keep = async (): Promise<void> => {
    if (!list) return;
    const { bytes, report, definitions } = list;
    // The words go first, so that a list is never named without them.
    await importedWords.put(idOfName(name), bytes);
    await importedLexicons.put(idOfName(name), { name, tileSet, words: report.words, definitions });
    await refreshLexicons();
    onImported(name);
    onClose();
    toast(t('import.done', { name }), { tone: 'good' });
  };

  const actions = (
    <>
      <Button onClick={onClose}>{t('ui:cancel')}</Button>
      <Button variant="primary" disabled={!list || !name || taken} onClick={() => void keep()}>
        {t(namesake && !taken ? 'import.replace' : 'import.keep')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('import.title')} onClose={onClose} actions={actions} wide>
      {!list && (
        <>
          <p>{t('import.why')}</p>
          <ol className="import-steps">
            <li>{t('import.get')}</li>
            <li>{t('import.forms')}</li>
            <li>{t('import.stays')}</li>
          </ol>
        </>
      )}
      <div className="columns">
        <Field label={t('import.file')}>
          {(control) => <input {...control} type="file" onChange={(event) => choose(event.target.files?.[0])} />}
        </Field>
        <SelectField
          label={t('import.tiles')}
          value={tileSet.name}
          options={tileSets.map((known) => ({ value: known.name, label: lexiconTitle(t, known.name) }))}
          onChange={setTiles}
        />
      </div>
      {pending && <Loading>{t('import.reading')}</Loading>}
      {error !== undefined && <Notice tone="danger">{errorMessage(error)}</Notice>}
      {list && (
        <>
          <Report report={list.report} />
          <TextField
            label={t('import.name')}
            value={name}
            onChange={(text) => setName(tidyName(text))}
            hint={namesake && t('import.replaces')}
            error={taken ? t('import.taken') : undefined}
          />
        </>
      )}
    </Dialog>
  );
}
