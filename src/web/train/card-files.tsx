import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { printable } from '../../rules/errors.ts';
import { MAX_IMPORT_BYTES } from '../../study/cards/card.ts';
import type { ExportFormat } from '../../study/cards/transfer.ts';
import type { Desk } from '../../study/quiz/draw.ts';
import { errorMessage } from '../i18n/error-message.ts';
import { downloadFile, readFile } from '../storage/files.ts';
import { Button } from '../ui/button.tsx';
import { FileButton } from '../ui/file-button.tsx';
import { Loading, Notice } from '../ui/notice.tsx';
import { study } from './desk.ts';
import { LeftOut } from './paste-dialog.tsx';

const FILES: Record<ExportFormat, [name: string, type: string]> = {
  csv: ['rackful-cards.csv', 'text/csv;charset=utf-8'],
  anki: ['rackful-anki.txt', 'text/plain;charset=utf-8'],
};

export function CardFiles({ desk: { box, list }, hasCards }: { desk: Desk; hasCards: boolean }): ReactNode {
  const { t } = useTranslation('train');
  const [report, setReport] = useState<ReactNode>();

  async function importFile(file: File): Promise<void> {
    setReport(<Loading>{t('files.reading')}</Loading>);
    const name = printable(file.name);
    try {
      const { cards, leftOut } = await study.readCards(list, await readFile(file, MAX_IMPORT_BYTES), name);
      const merged = await box.merge(cards, Date.now());
      setReport(
        <Notice tone="good">
          {t('files.imported', { name, ...merged })}
          {leftOut && <LeftOut {...leftOut} />}
        </Notice>,
      );
    } catch (error) {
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
    </section>
  );
}
