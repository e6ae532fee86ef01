import '../shared/train.css';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Loading, Notice } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { CardFiles } from './card-files.tsx';
import { CardList } from './card-list.tsx';
import { useCardCounts, useStudySession } from '../store/study-session.ts';
import { BackToHub } from '../shared/parts.tsx';

export default function CardsPage(): ReactNode {
  const { t } = useTranslation('train');
  const session = useStudySession();
  const counts = useCardCounts(session);
  return (
    <Page title={t('cards.title')} actions={<BackToHub />}>
      {session && counts ? (
        <>
          <CardFiles session={session} hasCards={counts.cards + counts.otherLanguages > 0} />
          {counts.resting > 0 && <Notice>{t('cards.resting', { count: counts.resting })}</Notice>}
          {counts.otherLanguages > 0 && <Notice>{t('cards.otherLanguages', { count: counts.otherLanguages })}</Notice>}
          <CardList session={session} />
        </>
      ) : (
        <Loading>{t('loading')}</Loading>
      )}
    </Page>
  );
}
