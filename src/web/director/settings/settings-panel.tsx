import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ServerInfo } from '../../../online/accounts.ts';
import type { TournamentSettings } from '../../../tournament/tournament.ts';
import { EventGameFields } from '../../online/home/game-fields.tsx';
import { Button } from '../../ui/button.tsx';
import { Section } from '../../ui/page.tsx';
import { ActDialog } from '../shared/act-dialog.tsx';
import { useDirecting } from '../shared/directing.ts';
import { divisionFacts } from '../shared/wording.ts';
import { DivisionDialog } from './division-dialog.tsx';
import { Files } from './files.tsx';
import { NameAndVenue, OpenSwitch } from './tournament-fields.tsx';

function TournamentDialog({ server, onClose }: { server: ServerInfo; onClose: () => void }): ReactNode {
  const { t } = useTranslation('director');
  const { tournament, act } = useDirecting();
  const [changed, setChanged] = useState<Partial<TournamentSettings>>({});
  const value = { ...tournament, ...changed };
  const onChange = (change: Partial<TournamentSettings>): void => setChanged({ ...changed, ...change });
  const save = async (): Promise<void> => {
    if (Object.keys(changed).length > 0) await act({ kind: 'settings', settings: changed });
  };
  return (
    <ActDialog title={t('settings.title')} submit={t('save')} onSubmit={save} onClose={onClose}>
      <NameAndVenue {...{ value, onChange }} />
      <OpenSwitch {...{ value, onChange }} />
      {value.venue !== 'board' && (
        <>
          <h3>{t('settings.game')}</h3>
          <p className="field-hint">{t('settings.gameHint')}</p>
          <EventGameFields server={server} value={value.game} onChange={(game) => onChange({ game })} />
        </>
      )}
    </ActDialog>
  );
}

export function SettingsPanel({ server }: { server: ServerInfo }): ReactNode {
  const { t } = useTranslation('director');
  const { tournament, act, divisionName } = useDirecting();
  const [dialog, setDialog] = useState<'tournament' | 'add' | 'cancel' | { readonly division: string }>();
  const { name, venue, open, cancelled, divisions } = tournament;
  const opened = divisions.find(({ id }) => typeof dialog === 'object' && id === dialog.division);
  const close = (): void => setDialog(undefined);
  const item = (key: string, title: string, facts: string[], opens: typeof dialog): ReactNode => (
    <li key={key}>
      <div>
        <strong>{title}</strong>
        <p className="small muted">{facts.join(' · ')}</p>
      </div>
      <Button size="small" aria-label={t('settings.changeOf', { name: title })} onClick={() => setDialog(opens)}>
        {t('settings.change')}
      </Button>
    </li>
  );
  return (
    <>
      <Section title={t('settings.title')}>
        <ul className="person-rows">
          {item('', name, [t(`venues.${venue}.name`), t(open ? 'settings.open' : 'settings.closed')], 'tournament')}
        </ul>
      </Section>
      <Section title={t('division.title')}>
        <ul className="person-rows">
          {divisions.map((each) => item(each.id, divisionName(each.id), divisionFacts(t, each), { division: each.id }))}
        </ul>
        <div className="row">
          <Button icon={Plus} onClick={() => setDialog('add')}>
            {t('division.add')}
          </Button>
        </div>
      </Section>
      <Files />
      {!cancelled && (
        <div className="row">
          <Button variant="danger" onClick={() => setDialog('cancel')}>
            {t('settings.cancel')}
          </Button>
        </div>
      )}
      {dialog === 'tournament' && <TournamentDialog server={server} onClose={close} />}
      {(dialog === 'add' || opened) && <DivisionDialog division={opened} onClose={close} />}
      {dialog === 'cancel' && (
        <ActDialog
          danger
          title={t('settings.cancel')}
          submit={t('settings.cancel')}
          onSubmit={() => act({ kind: 'settings', settings: { cancelled: true } })}
          onClose={close}
        >
          <p>{t('settings.cancelText')}</p>
        </ActDialog>
      )}
    </>
  );
}
