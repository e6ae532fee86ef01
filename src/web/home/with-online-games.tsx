import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { timeOfDay } from '../lib/time.ts';
import { useCurrentGames } from '../online/api/current-games.ts';
import { onlineItems } from '../online/home/online-game-card.tsx';
import { PushOffer } from '../online/push-controls.tsx';
import { useDelay } from '../ui/hooks.ts';
import { Notice } from '../ui/notice.tsx';
import { YourGames, type YourGamesProps } from './your-games.tsx';

/** How long a slow server may hold back the games of this device, which stand below its own. */
const PATIENCE_MS = 1000;

/** The home page of someone with an account: their online games, and then those of this device. */
export default function WithOnlineGames({ items, loading, pushKey }: YourGamesProps & { pushKey: string }): ReactNode {
  const { t, i18n } = useTranslation('online');
  const { games, offline, seenAt } = useCurrentGames();
  const impatient = useDelay(PATIENCE_MS);
  if (!games && !offline && !impatient) return <YourGames items={[]} loading />;
  const online = onlineItems(games ?? []);
  const notice = (offline || !games) && (
    <Notice tone={offline ? 'warning' : 'info'}>
      {seenAt === undefined
        ? t(offline ? 'list.unavailable' : 'list.loading')
        : t('list.offline', { when: timeOfDay(i18n.language, seenAt) })}
    </Notice>
  );
  return (
    <YourGames items={[...online, ...items]} loading={loading} notice={notice}>
      <div className="row">{online.length > 0 && <PushOffer pushKey={pushKey} />}</div>
    </YourGames>
  );
}
