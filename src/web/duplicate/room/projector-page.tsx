import { ChevronLeft, Maximize } from 'lucide-react';
import { QRCodeSVG } from 'qrcode.react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { appUrl, reachOf } from '../../lib/base-url.ts';
import { eventPath } from '../../lib/event-paths.ts';
import { ConnectionNotice } from '../../online/connection.tsx';
import { IconButton, LinkButton } from '../../ui/button.tsx';
import { useNow } from '../../ui/hooks.ts';
import { Notice } from '../../ui/notice.tsx';
import { usePageTitle } from '../../ui/page.tsx';
import { toastError } from '../../ui/toast.tsx';
import { HostControls, SubmittedCount } from './host-controls.tsx';
import { RoomBoard, RoomRound } from './room-view.tsx';
import { StandingsTable } from './standings.tsx';
import { type RoomProps, WithRoom } from './with-room.tsx';
import './projector.css';

const LINES = 8;
const PAGE_MS = 6000;

/** Nobody can scroll a wall, so a long table turns its own pages. */
function TurningStandings(props: RoomProps): ReactNode {
  const { table } = props.room;
  const now = useNow(PAGE_MS);
  const [since] = useState(now);
  const first = LINES * (Math.round((now - since) / PAGE_MS) % Math.max(1, Math.ceil(table.length / LINES)));
  return <StandingsTable {...props} lines={table.slice(first, first + LINES)} />;
}

function JoinCode({ room, server }: RoomProps): ReactNode {
  const { t } = useTranslation('duplicate');
  const [address, path] = [server.addresses.at(0), eventPath('duplicate', room.id)];
  const url = address === undefined ? appUrl(path) : address + path;
  return (
    <div className="duplicate-join-code">
      <h2>{t('projector.scan')}</h2>
      <QRCodeSVG value={url} level="M" marginSize={4} title={t('online:share.qr')} />
      <p>{url}</p>
      {reachOf(new URL(url)) === 'computer' && <Notice>{t('online:share.thisComputer')}</Notice>}
    </div>
  );
}

function Projector(props: RoomProps): ReactNode {
  const { t } = useTranslation('duplicate');
  const { room, actions, isHost } = props;
  const waiting = room.phase === 'waiting';
  const back = eventPath('duplicate', room.id);
  const toggleFullScreen = (): void =>
    void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
      toastError,
    );
  usePageTitle(room.name);
  return (
    <div className="duplicate-projector">
      {waiting ? <JoinCode {...props} /> : <RoomBoard {...props} />}
      <div className="duplicate-panel">
        <h1>
          <bdi>{room.name}</bdi>
        </h1>
        <ConnectionNotice />
        {!waiting && <RoomRound {...props} />}
        <div className="duplicate-panel-table">
          <TurningStandings key={room.rounds.length} {...props} />
        </div>
        <div className="row">
          <LinkButton to={back} variant="quiet" icon={ChevronLeft} aria-label={t('projector.leave')} data-icon-only />
          {document.fullscreenEnabled && (
            <IconButton icon={Maximize} label={t('projector.fullScreen')} onClick={toggleFullScreen} />
          )}
          {isHost && <HostControls room={room} actions={actions} />}
          <span className="muted">
            <SubmittedCount room={room} />
          </span>
        </div>
      </div>
    </div>
  );
}

export default function ProjectorPage(): ReactNode {
  return <WithRoom View={Projector} />;
}
