import { type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { StudyList } from '../../../study/decks/study-list.ts';
import type { StudySession } from '../../../study/quiz/quiz.ts';
import { errorMessage } from '../../i18n/error-message.ts';
import { TextArea } from '../../ui/fields.tsx';
import { type Column, ColumnChoice } from '../../words/lexicons/import-fields.tsx';
import { TILE_INPUT } from '../../words/tile-input.tsx';
import { useLocalQuery } from '../../lib/query.ts';
import { study } from '../store/study-session.ts';
import { StartDialog } from './start-dialog.tsx';

const EXAMPLES = 5;

/** Names what a list held besides words of the list in use. */
export function LeftOut({ unknown, rejected, rejections }: Omit<StudyList, 'words'>): ReactNode {
  const { t } = useTranslation('train');
  const some = (entries: readonly string[]): string =>
    [...entries.slice(0, EXAMPLES), ...(entries.length > EXAMPLES ? ['…'] : [])].join(', ');
  const lines = rejections.map(({ text, line }) => t('paste.onLine', { text, line }));
  return (
    <>
      {unknown.length > 0 && ` ${t('paste.unknown', { count: unknown.length, examples: some(unknown) })}`}
      {rejected > 0 && ` ${t('paste.rejected', { count: rejected, examples: some(lines) })}`}
    </>
  );
}

export function PasteDialog({ session, onClose }: { session: StudySession; onClose: () => void }): ReactNode {
  const { t } = useTranslation('train');
  const [text, setText] = useState('');
  const [column, setColumn] = useState<Column>();
  const read = useMemo(
    () => (text.trim() ? () => study.readList(session.list, text, column?.toString()) : undefined),
    [session.list, text, column],
  );
  const { value: list, error, pending } = useLocalQuery(read);
  const asks = Boolean(error) || column !== undefined;
  const preview = useMemo(
    () => (asks ? () => study.preview(new TextEncoder().encode(text), 'utf-8') : undefined),
    [asks, text],
  );
  const rows = useLocalQuery(preview).value ?? [];
  const summary = list && (
    <>
      {t('paste.found', { count: list.words.length - list.unknown.length })}
      <LeftOut {...list} />
    </>
  );
  const source = list && !pending ? { words: list.words } : undefined;
  return (
    <StartDialog session={session} title={t('paste.title')} source={source} onClose={onClose}>
      <TextArea
        {...TILE_INPUT}
        data-autofocus
        rows={4}
        label={t('paste.label')}
        hint={summary ?? t('paste.hint')}
        error={error ? errorMessage(error) : undefined}
        value={text}
        onChange={(typed) => {
          setText(typed);
          setColumn(undefined);
        }}
      />
      {asks && rows.length > 0 && <ColumnChoice rows={rows} value={column} onChange={setColumn} />}
    </StartDialog>
  );
}
