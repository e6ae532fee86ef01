import { type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { InputError, printable } from '../../../rules/errors.ts';
import { errorMessage } from '../../i18n/error-message.ts';
import { idOfName, importedLexicons, importedWords } from '../../storage/collections.ts';
import { useTileSets } from '../../storage/equipment.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Field, SelectField, TextField } from '../../ui/fields.tsx';
import { Loading, Notice } from '../../ui/notice.tsx';
import { toast } from '../../ui/toast.tsx';
import { workerService } from '../../worker/client.ts';
import { refreshLexicons, useLexicons } from '../../worker/lexicon-catalog.ts';
import { useLocalQuery } from '../../lib/query.ts';
import { type Column, ColumnChoice, EncodingField } from './import-fields.tsx';
import type { ReadList, service } from './importer.service.ts';
import { lexiconTitle } from './lexicon-label.tsx';

const importer = workerService<typeof service>('importer');

const MAX_NAME_LENGTH = 50;

/** A name goes into game records, where a space would end it. */
const tidyName = (text: string): string =>
  printable(text)
    .replace(/[\s;]+/g, '-')
    .slice(0, MAX_NAME_LENGTH);

function Report({ list: { report, examples } }: { list: ReadList }): ReactNode {
  const { t } = useTranslation('words');
  const { words, rejected, rejections, unaccented } = report;
  return (
    <output className="stack import-report">
      <Notice tone="good">
        <span>{t('import.found', { count: words })}</span>
        <bdi className="import-examples small">
          {examples.join(', ')}
          {words > examples.length && '…'}
        </bdi>
      </Notice>
      {unaccented && <Notice>{t('import.unaccented', { ...unaccented })}</Notice>}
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
  const [column, setColumn] = useState<Column>();
  const [encoding, setEncoding] = useState<string>();
  const tileSet = tileSets.find((known) => known.name === tiles) ?? tileSets[0];
  const read = useMemo(
    () => file && (() => importer.read(file, tileSet, { column, encoding })),
    [file, tileSet, column, encoding],
  );
  const { value, error, pending } = useLocalQuery(read);
  const list = pending ? undefined : value;
  const preview = useLocalQuery(
    useMemo(() => file && (() => importer.preview(file, tileSet, encoding)), [file, tileSet, encoding]),
  );
  const rows = (!preview.pending && preview.value) || [];
  const isUnclear = error instanceof InputError && error.code === 'unclear-column';
  // The question stays where it was asked, so that the answer can be changed.
  const [wasAsked, setWasAsked] = useState(false);
  if (isUnclear && !wasAsked) setWasAsked(true);
  const question = rows.length > 0 && <ColumnChoice rows={rows} value={column} onChange={setColumn} />;
  const namesake = useLexicons()?.find((other) => idOfName(other.name) === idOfName(name));
  const taken = namesake && namesake.origin !== 'imported';

  const choose = (chosen: File | undefined): void => {
    setFile(chosen);
    setColumn(undefined);
    setEncoding(undefined);
    setWasAsked(false);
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
      {!file && (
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
      {wasAsked && question}
      {pending && <Loading>{t('import.reading')}</Loading>}
      {error !== undefined && !isUnclear && <Notice tone="danger">{errorMessage(error)}</Notice>}
      {list && (
        <>
          <Report list={list} />
          <TextField
            label={t('import.name')}
            value={name}
            onChange={(text) => setName(tidyName(text))}
            hint={namesake && t('import.replaces')}
            error={taken ? t('import.taken') : undefined}
          />
        </>
      )}
      {file && (
        <details className="import-more">
          <summary>{t('import.more')}</summary>
          <div className="stack">
            {!wasAsked && question}
            <EncodingField value={encoding} onChange={setEncoding} />
          </div>
        </details>
      )}
    </Dialog>
  );
}
