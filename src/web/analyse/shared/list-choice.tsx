/** Which word list judges an analysis, and the way to another. */
import { createContext, type ReactNode, use } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../ui/notice.tsx';
import { LexiconLabel, lexiconTitle } from '../../words/lexicons/lexicon-label.tsx';
import type { LexiconEntry } from '../../worker/lexicon-catalog.ts';

/** Opens the dialog in which the analysis's list is chosen or imported. */
export const ChooseList = createContext((): void => undefined);

export function OtherListButton(): ReactNode {
  const { t } = useTranslation('analyse');
  return (
    <button type="button" className="list-link" onClick={use(ChooseList)}>
      {t('list.other')}
    </button>
  );
}

/** Names the words that a list lacks, and the list. */
export function PhonyNote(props: { list: string; words: readonly string[]; children?: ReactNode }): ReactNode {
  const { list, words, children } = props;
  const { t } = useTranslation('analyse');
  return (
    <p className="phony-note small">
      {t('list.phonies', { list: lexiconTitle(t, list), words: [...new Set(words)].join(', ') })} {children}{' '}
      <OtherListButton />
    </p>
  );
}

export function ListInUse({ list }: { list: LexiconEntry }): ReactNode {
  return (
    <div className="analyse-list small">
      <LexiconLabel lexicon={list} /> <OtherListButton />
    </div>
  );
}

export function MissingList({ wanted, list }: { wanted: string; list: string }): ReactNode {
  const { t } = useTranslation('analyse');
  return (
    <Notice tone="warning">
      {t('list.missing', { name: lexiconTitle(t, wanted), list: lexiconTitle(t, list) })} <OtherListButton />
    </Notice>
  );
}
