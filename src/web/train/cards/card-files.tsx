import '../../words/lexicons/lexicon.css';
import { Download } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ErrorCode } from '../../../rules/error-codes.ts';
import { InputError, printable } from '../../../rules/errors.ts';
import type { TileSet } from '../../../rules/tile-set.ts';
import { MAX_IMPORT_BYTES } from '../../../study/cards/card.ts';
import type { ExportFormat, ImportOptions } from '../../../study/decks/import-export.ts';
import type { StudySession } from '../../../study/quiz/quiz.ts';
import { errorMessage } from '../../i18n/error-message.ts';
import { downloadFile, readFile } from '../../storage/files.ts';
import { Button, FileButton } from '../../ui/button.tsx';
import { Loading, Notice } from '../../ui/notice.tsx';
import { type Column, ColumnChoice, EncodingField } from '../../words/lexicons/import-fields.tsx';
import { useLocalQuery } from '../../lib/query.ts';
import { study } from '../store/study-session.ts';
import { LeftOut } from '../shared/paste-dialog.tsx';

const FILES: Record<ExportFormat, [name: string, type: string]> = {
  csv: ['rackful-cards.csv', 'text/csv;charset=utf-8'],
  anki: ['rackful-anki.txt', 'text/plain;charset=utf-8'],
};

/** The refusals that another column or encoding may settle. */
const DOUBTS = new Set<ErrorCode>([
  'bad-card',
  'binary-file',
  'blank-in-card',
  'no-cards',
  'no-words',
  'not-a-question',
  'not-cards',
  'unclear-column',
  'unknown-column',
  'unknown-tile',
]);

interface ReadAgainProps {
  readonly file: File;
  readonly tileSet: TileSet;
  readonly onRead: (options: ImportOptions) => void;
}

function ReadAgain({ file, tileSet, onRead }: ReadAgainProps): ReactNode {
  const { t } = useTranslation('train');
  const [column, setColumn] = useState<Column>();
  const [encoding, setEncoding] = useState<string>();
  const preview = useCallback(
    async () => study.preview(await readFile(file, MAX_IMPORT_BYTES), encoding, tileSet),
    [file, encoding, tileSet],
  );
  const rows = useLocalQuery(preview).value ?? [];
  return (
    <div className="stack">
      {rows.length > 0 && <ColumnChoice rows={rows} value={column} onChange={setColumn} />}
      <EncodingField value={encoding} onChange={setEncoding} />
      <Button
        variant="primary"
        disabled={column === undefined && encoding === undefined}
        onClick={() => onRead({ column: column?.toString(), encoding })}
      >
        {t('files.again')}
      </Button>
    </div>
  );
}

export function CardFiles({
  session: { box, list, tileSet },
  hasCards,
}: {
  session: StudySession;
  hasCards: boolean;
}): ReactNode {
  const { t } = useTranslation('train');
  const [report, setReport] = useState<ReactNode>();
  const [doubtful, setDoubtful] = useState<File>();

  async function importFile(file: File, options: ImportOptions = {}): Promise<void> {
    if (file !== doubtful) setDoubtful(undefined);
    setReport(<Loading>{t('files.reading')}</Loading>);
    const name = printable(file.name);
    try {
      const { cards, leftOut } = await study.readCards(list, await readFile(file, MAX_IMPORT_BYTES), name, options);
      const merged = await box.merge(cards, Date.now());
      const isGarbled = leftOut?.rejections.some(({ text }) => /\P{ASCII}/u.test(text));
      setDoubtful(isGarbled ? file : undefined);
      setReport(
        <Notice tone="good">
          {t('files.imported', { name, ...merged })}
          {leftOut && <LeftOut {...leftOut} />}
        </Notice>,
      );
    } catch (error) {
      setDoubtful(error instanceof InputError && DOUBTS.has(error.code) ? file : undefined);
      setReport(<Notice tone="danger">{t('files.failed', { name, cause: errorMessage(error) })}</Notice>);
    }
  }

  async function exportFile(format: ExportFormat): Promise<void> {
    try {
      const cards = box.all();
      const { text, count } = await study.writeCards(list, cards, format);
      downloadFile(FILES[format][0], text, FILES[format][1]);
      const left = cards.filter(({ removed }) => !removed).length - count;
      setReport(left > 0 && <Notice>{t('files.leftOut', { count: left })}</Notice>);
    } catch (error) {
      setReport(<Notice tone="danger">{errorMessage(error)}</Notice>);
    }
  }

  return (
    <section className="card stack train-section">
      <h2>{t('files.title')}</h2>
      <p className="muted small">{t('files.about')}</p>
      <div className="row train-files">
        <FileButton label={t('files.import')} onFile={(file) => void importFile(file)} />
        {(['csv', 'anki'] as const).map((format) => (
          <Button key={format} icon={Download} disabled={!hasCards} onClick={() => void exportFile(format)}>
            {t(`files.${format}`)}
          </Button>
        ))}
      </div>
      <div aria-live="polite" className="train-report">
        {report}
      </div>
      {doubtful && (
        <ReadAgain file={doubtful} tileSet={tileSet} onRead={(options) => void importFile(doubtful, options)} />
      )}
    </section>
  );
}
