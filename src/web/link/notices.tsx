/** What the table of a game by link has to say. */
import { X } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import type { Stale } from '../../formats/link/compare.ts';
import type { LinkGame } from '../../formats/link/link-game.ts';
import { checkAgainstList, type ListJudge } from '../../formats/link/list-check.ts';
import { useLocalQuery } from '../lib/query.ts';
import { IconButton } from '../ui/button.tsx';
import { Notice, type Tone } from '../ui/notice.tsx';

/** Handed to the table in the browser's history: the link that led here added nothing to the copy with this code. */
export interface StaleLink {
  readonly kind: Stale;
  readonly code: string;
}

function Dismissible({ tone, children }: { tone?: Tone; children: ReactNode }): ReactNode {
  const { t } = useTranslation('ui');
  const [dismissed, setDismissed] = useState(false);
  const action = <IconButton size="small" icon={X} label={t('dismiss')} onClick={() => setDismissed(true)} />;
  return !dismissed && <Notice {...{ tone, action }}>{children}</Notice>;
}

export function StaleNotice({ code, name }: { code: string; name: string }): ReactNode {
  const { t } = useTranslation('link');
  const stale = useLocation().state as StaleLink | null;
  return stale?.code === code && <Dismissible tone="warning">{t(`stale.${stale.kind}`, { name })}</Dismissible>;
}

/** Says where this device's word list disagrees with the opponent's. Their moves stand either way. */
export function ListNotice({ link, seat, judge }: { link: LinkGame; seat: number; judge: ListJudge }): ReactNode {
  const { t } = useTranslation('link');
  // A list that cannot be loaded is reported when a move needs it.
  const { value, pending } = useLocalQuery(useCallback(() => checkAgainstList(link, seat, judge), [link, seat, judge]));
  if (!value || pending) return null;
  const { differs, newlyDiffers, lacking, removed } = value;
  const { name } = link.setup.players[1 - seat];
  const doubts = [
    lacking.length > 0 && t('list.lacking', { name, words: lacking.join(', ') }),
    removed.length > 0 && t('list.removed', { name, words: removed.join(', ') }),
  ].filter(Boolean);
  if (doubts.length === 0 && !newlyDiffers) return null;
  return (
    <Dismissible tone={doubts.length > 0 ? 'warning' : 'info'}>
      {[...doubts, t(differs ? 'list.differs' : 'list.same', { name })].join(' ')}
    </Dismissible>
  );
}
