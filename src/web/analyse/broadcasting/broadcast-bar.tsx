import '../../online/online.css';
import { useQuery } from '@tanstack/react-query';
import { QrCode } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { BroadcastSummary } from '../../../online/broadcasts.ts';
import type { Game } from '../../../rules/game.ts';
import { errorMessage } from '../../i18n/error-message.ts';
import { appUrl } from '../../lib/base-url.ts';
import { eventPath } from '../../lib/event-paths.ts';
import { useObservable } from '../../lib/observable.ts';
import { call, codeOf, isTransient } from '../../online/api/http.ts';
import { useSession } from '../../online/api/session.ts';
import { Form } from '../../online/forms.tsx';
import { formatDuration } from '../../online/labels.tsx';
import { ShareLink } from '../../online/share-link.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { CopyField } from '../../ui/fields.tsx';
import { Notice } from '../../ui/notice.tsx';
import { type BroadcastLink, broadcastLinks } from '../model/collections.ts';
import { publisherOf } from './publisher.ts';
import { type BroadcastSettings, SettingsFields } from './settings-fields.tsx';

const RETRY_MS = 5000;
const TONES = { live: 'good', sending: 'good', delayed: 'warning', refused: 'danger', stopped: 'info' } as const;

interface DialogProps {
  readonly broadcast: BroadcastSummary;
  readonly onChanged: () => Promise<unknown>;
  readonly onClose: () => void;
}

function BroadcastDialog({ broadcast: { id, title, delayMs }, onChanged, onClose }: DialogProps): ReactNode {
  const { t } = useTranslation('broadcast');
  const [settings, setSettings] = useState<BroadcastSettings>({ title, delayMs });
  const { server } = useSession();
  const path = eventPath('broadcast', id);
  const address = server?.addresses.at(0);
  const save = async (): Promise<void> => {
    await call('changeBroadcast', { id, body: settings });
    await onChanged();
    onClose();
  };
  return (
    <Dialog title={t('title')} onClose={onClose}>
      {server && <ShareLink label={t('link')} path={path} addresses={server.addresses} />}
      <CopyField label={t('overlayLink')} value={`${address ? address + path : appUrl(path)}/overlay`} />
      <Form submit={t('save')} onSubmit={save}>
        <SettingsFields value={settings} onChange={setSettings} />
      </Form>
    </Dialog>
  );
}

interface BroadcastBarProps {
  /** Of the analysis. */
  readonly id: string;
  readonly link: BroadcastLink;
  /** The main line. */
  readonly game: Game;
  readonly inVariation: boolean;
}

/** Sends the game to its broadcast after each change, and says how that stands. */
export default function BroadcastBar({ id, link, game, inVariation }: BroadcastBarProps): ReactNode {
  const { t, i18n } = useTranslation('broadcast');
  const { broadcast, stopped } = link;
  const [open, setOpen] = useState(false);
  const publisher = publisherOf(broadcast);
  const { status: progress, error } = useObservable(publisher.progress);
  useEffect(() => {
    if (!stopped) publisher.publish(game);
  }, [publisher, game, stopped]);
  const { data, refetch } = useQuery({
    queryKey: ['own-broadcast', broadcast],
    queryFn: () => call('getLatestBroadcast', { id: broadcast }),
    refetchInterval: ({ state }) => isTransient(state.error) && RETRY_MS,
  });
  const status = stopped ? 'stopped' : progress;
  const gone = status === 'refused' && codeOf(error) === 'no-such-event';
  const actions = gone ? (
    <Button size="small" onClick={() => void broadcastLinks.remove(id)}>
      {t('ui:dismiss')}
    </Button>
  ) : (
    <div className="row">
      <Button size="small" icon={QrCode} disabled={!data} onClick={() => setOpen(true)}>
        {t('bar.link')}
      </Button>
      <Button size="small" onClick={() => void broadcastLinks.put(id, { broadcast, stopped: !stopped })}>
        {t(stopped ? 'bar.resume' : 'bar.stop')}
      </Button>
    </div>
  );
  const delay = data?.delayMs ? ` · ${t('behind', { time: formatDuration(i18n.language, data.delayMs) })}` : '';
  return (
    <>
      <Notice tone={TONES[status]} action={actions}>
        <strong>{t(`bar.${status}`)}</strong>
        {status === 'refused' ? ` ${gone ? t('gone') : errorMessage(error)}` : !stopped && delay}
        {inVariation && !stopped && <p>{t('bar.variation')}</p>}
      </Notice>
      {open && data && <BroadcastDialog broadcast={data} onChanged={refetch} onClose={() => setOpen(false)} />}
    </>
  );
}
