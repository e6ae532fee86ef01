import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MINUTE_MS } from '../../rules/game-rules.ts';
import type { Game } from '../../rules/game.ts';
import { LAYOUT_NAMES } from '../../rules/layout.ts';
import { LexiconBadge, LexiconLabel, lexiconTitle } from '../words/lexicon-in-use.tsx';
import { useLexicons } from '../worker/lexicon-list.ts';

export function layoutTitle(t: TFunction, name: string): string {
  return LAYOUT_NAMES.includes(name) ? t(`play:layouts.${name}`) : name;
}

/** The word list, in as few words as say its standing. */
export function ListCaption({ lexicon }: Pick<Game, 'lexicon'>): ReactNode {
  const { t } = useTranslation('play');
  const list = useLexicons()?.find(({ name }) => name === lexicon);
  return (
    list && (
      <>
        {lexiconTitle(t, list.name)} <LexiconBadge lexicon={list} />
      </>
    )
  );
}

/** What a game is played with, and under which rules. */
export function GameSummary({
  lexicon,
  tileSet,
  layout,
  rules,
}: Pick<Game, 'lexicon' | 'tileSet' | 'layout' | 'rules'>): ReactNode {
  const { t } = useTranslation('play');
  const list = useLexicons()?.find(({ name }) => name === lexicon);
  const { clock, challenge } = rules;
  const facts = [
    tileSet.name !== list?.tileSet.name && list !== undefined && lexiconTitle(t, tileSet.name),
    lexicon === undefined && `${lexiconTitle(t, tileSet.name)} · ${t('summary.noList')}`,
    layoutTitle(t, layout.name),
    lexicon !== undefined && t(challenge === 'void' ? 'summary.void' : 'summary.challenges'),
    clock ? t('summary.minutes', { count: Math.round(clock.initialMs / MINUTE_MS) }) : t('summary.untimed'),
  ];
  return (
    <div className="game-summary">
      {list && <LexiconLabel lexicon={list} />}
      <p className="small muted">{facts.filter(Boolean).join(' · ')}</p>
    </div>
  );
}
