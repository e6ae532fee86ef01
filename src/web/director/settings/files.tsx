import { Download } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { InputError } from '../../../rules/errors.ts';
import { nameKey } from '../../../tournament/division.ts';
import { appUrl } from '../../lib/base-url.ts';
import { useLocalQuery } from '../../lib/query.ts';
import { TaskButton } from '../../online/forms.tsx';
import { downloadFile } from '../../storage/files.ts';
import { exportPath } from '../../tournament/paths.ts';
import { FileButton } from '../../ui/button.tsx';
import { FailureNotice, Loading, Notice } from '../../ui/notice.tsx';
import { Section } from '../../ui/page.tsx';
import { EncodingField } from '../../words/lexicons/import-fields.tsx';
import { workerService } from '../../worker/client.ts';
import { ActDialog } from '../shared/act-dialog.tsx';
import { useDirecting } from '../shared/directing.ts';
import type { service } from './results.service.ts';

const reader = workerService<typeof service>('results');

const NAMES_SHOWN = 8;

/** Names with letters beyond ASCII come first, since those show whether the encoding is right. */
function examplesOf(names: readonly string[]): string {
  const isPlain = (name: string): number => Number(/^[ -~]*$/.test(name));
  const shown = names.toSorted((a, b) => isPlain(a) - isPlain(b)).slice(0, NAMES_SHOWN);
  return [...shown, ...(names.length > NAMES_SHOWN ? ['…'] : [])].join(' · ');
}

function ImportDialog({ file, onClose }: { file: File; onClose: () => void }): ReactNode {
  const { t } = useTranslation('director');
  const { tournament, importResults } = useDirecting();
  const [encoding, setEncoding] = useState<string>();
  const { value, error, pending, retry } = useLocalQuery(
    useCallback(() => reader.read(file, encoding), [file, encoding]),
  );
  const [entered] = useState(
    () => new Set(tournament.divisions.flatMap(({ players }) => players.map(({ name }) => nameKey(name)))),
  );
  const already = value?.divisions.flatMap(({ names }) => names.filter((name) => entered.has(nameKey(name)))) ?? [];
  return (
    <ActDialog
      title={t('files.import')}
      submit={t('files.add')}
      disabled={!value || pending}
      onSubmit={() => importResults(value?.text ?? '', file.name)}
      onClose={onClose}
    >
      {error !== undefined && <FailureNotice error={error} onRetry={retry} />}
      {pending && !value && <Loading>{file.name}</Loading>}
      {value?.divisions.map(({ name, rounds, names }) => (
        <div key={name}>
          <h3>{name || file.name}</h3>
          <p>
            {t('players.count', { count: names.length })} · {t('division.rounds', { count: rounds })}
          </p>
          <p className="small muted">{examplesOf(names)}</p>
        </div>
      ))}
      {already.length > 0 && <Notice tone="warning">{t('files.already', { names: examplesOf(already) })}</Notice>}
      <EncodingField value={encoding} onChange={setEncoding} />
    </ActDialog>
  );
}

export function Files(): ReactNode {
  const { t } = useTranslation('director');
  const { tournament, divisionName } = useDirecting();
  const [file, setFile] = useState<File>();
  const { id, name, divisions } = tournament;
  const download = async (path: string, fileName: string): Promise<void> => {
    const response = await fetch(appUrl(path)).catch(() => undefined);
    if (!response?.ok) throw new InputError('unreachable', 'the server cannot be reached');
    downloadFile(fileName, await response.blob(), response.headers.get('content-type') ?? undefined);
  };
  return (
    <Section title={t('files.title')}>
      <p className="small muted">{t('files.hint')}</p>
      <div className="row">
        <FileButton label={t('files.import')} onFile={setFile} />
        <TaskButton icon={Download} run={() => download(exportPath(id, 'csv'), `${name}.csv`)}>
          {t('files.csv')}
        </TaskButton>
        {divisions.map((division) => {
          const part = divisions.length > 1 ? divisionName(division.id) : undefined;
          return (
            <TaskButton
              key={division.id}
              icon={Download}
              run={() => download(exportPath(id, 't', division.id), `${part ?? name}.t`)}
            >
              {part === undefined ? t('files.tsh') : t('files.tshOf', { name: part })}
            </TaskButton>
          );
        })}
      </div>
      {file && <ImportDialog file={file} onClose={() => setFile(undefined)} />}
    </Section>
  );
}
