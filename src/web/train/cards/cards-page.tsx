import '../shared/train.css';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Loading, Notice } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { CardFiles } from './card-files.tsx';
import { CardList } from './card-list.tsx';
import { useCardCounts, useDesk } from '../store/desk.ts';
import { BackToHub } from '../shared/parts.tsx';

export default function CardsPage(): ReactNode {
  const { t } = useTranslation('train');
  const desk = useDesk();
  const counts = useCardCounts(desk);
  return (
    <Page title={t('cards.title')} actions={<BackToHub />}>
      {desk && counts ? (
        <>
          <CardFiles desk={desk} hasCards={counts.cards + counts.otherLanguages > 0} />
          {counts.resting > 0 && <Notice>{t('cards.resting', { count: counts.resting })}</Notice>}
          {counts.otherLanguages > 0 && <Notice>{t('cards.otherLanguages', { count: counts.otherLanguages })}</Notice>}
          <CardList desk={desk} />
        </>
      ) : (
        <Loading>{t('loading')}</Loading>
      )}
    </Page>
  );
}
