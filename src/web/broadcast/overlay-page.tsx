import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams, useSearchParams } from 'react-router';
import type { Game } from '../../rules/game.ts';
import { useSession } from '../online/api/session.ts';
import { useConnection } from '../online/api/use-connection.ts';
import { usePageTitle } from '../ui/page.tsx';
import { Latest, MomentBoard, Seats, useMoment } from './moment.tsx';
import { useBroadcast } from './use-broadcast.ts';

function Parts({ game }: { game: Game }): ReactNode {
  const show = useSearchParams()[0].get('show');
  const moment = useMoment(game, game.events.length);
  return (
    <>
      {show !== 'board' && <Seats moment={moment} />}
      {show !== 'scores' && <MomentBoard moment={moment} />}
      {show !== 'board' && show !== 'scores' && (
        <p className="broadcast-latest">
          <Latest moment={moment} />
        </p>
      )}
    </>
  );
}

/** For a video stream, where no notice is wanted: it shows the game as last seen, or nothing. */
export default function OverlayPage(): ReactNode {
  const { t } = useTranslation('broadcast');
  const { id = '' } = useParams();
  const { server, answered } = useSession();
  useConnection(server?.user?.id ?? null, answered);
  const { broadcast, game } = useBroadcast(id);
  usePageTitle(broadcast?.title ?? t('title'));
  return <div className="broadcast-overlay">{game && <Parts game={game} />}</div>;
}
