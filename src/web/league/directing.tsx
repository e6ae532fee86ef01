import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ServerInfo } from '../../online/accounts.ts';
import type { LeagueChange, LeagueReply, LeagueSettings } from '../../online/clubs.ts';
import { MINUTE_MS } from '../../rules/game-rules.ts';
import { DAY_MS } from '../lib/time.ts';
import { call } from '../online/api/http.ts';
import { Form, TaskButton } from '../online/forms.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { TextField } from '../ui/fields.tsx';
import { Section } from '../ui/page.tsx';
import { SettingsFields } from './settings-fields.tsx';

/** As a `datetime-local` field holds it. */
const localTime = (time: number): string =>
  new Date(time - new Date(time).getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);

interface FormProps {
  readonly league: LeagueReply;
  readonly onSubmit: (change: LeagueChange) => Promise<void>;
}

function SettingsForm({ league, server, onSubmit }: FormProps & { server: ServerInfo }): ReactNode {
  const { t } = useTranslation('league');
  const { name, divisionSize, promoted, seasonDays, game } = league;
  const [settings, setSettings] = useState<LeagueSettings>({ name, divisionSize, promoted, seasonDays, game });
  return (
    <Form submit={t('clubs:save')} onSubmit={() => onSubmit(settings)}>
      <SettingsFields server={server} value={settings} onChange={setSettings} />
      <p className="muted small">{t('direct.settingsHelp')}</p>
    </Form>
  );
}

function DateForm({ league: { nextAt }, onSubmit }: FormProps): ReactNode {
  const { t } = useTranslation('league');
  const [now] = useState(Date.now);
  const [time, setTime] = useState(localTime(nextAt ?? now + 7 * DAY_MS));
  return (
    <Form submit={t('clubs:save')} onSubmit={() => onSubmit({ nextAt: new Date(time).getTime() })}>
      <TextField
        label={t('direct.starts')}
        type="datetime-local"
        required
        min={localTime(now + MINUTE_MS)}
        value={time}
        onChange={setTime}
      />
    </Form>
  );
}

interface DirectingProps {
  readonly league: LeagueReply;
  readonly server: ServerInfo;
  readonly onChange: (league: LeagueReply) => void;
}

export function Directing({ league, server, onChange }: DirectingProps): ReactNode {
  const { t } = useTranslation('league');
  // It holds the seasons that the director saw, so that two who start one at once do not start two.
  const [dialog, setDialog] = useState<{ name: 'start' | 'date' | 'settings'; seasons: number }>();
  const { id, nextAt, players, seasons } = league;
  const onSubmit = async (change: LeagueChange): Promise<void> => {
    onChange(await call('changeLeague', { id, body: { ...change, seasons: dialog?.seasons ?? seasons.length } }));
    setDialog(undefined);
  };
  return (
    <Section title={t('direct.title')}>
      <div className="row">
        {(['start', 'date', 'settings'] as const).map((name) => (
          <Button
            key={name}
            size="small"
            disabled={name === 'start' && players.length < 2}
            onClick={() => setDialog({ name, seasons: seasons.length })}
          >
            {t(`direct.${name}`)}
          </Button>
        ))}
        {nextAt !== null && (
          <TaskButton size="small" run={() => onSubmit({ nextAt: null })}>
            {t('direct.putOff')}
          </TaskButton>
        )}
      </div>
      {dialog && (
        <Dialog title={t(`direct.${dialog.name}`)} onClose={() => setDialog(undefined)}>
          {dialog.name === 'settings' && <SettingsForm {...{ league, server, onSubmit }} />}
          {dialog.name === 'date' && <DateForm {...{ league, onSubmit }} />}
          {dialog.name === 'start' && (
            <Form
              submit={t('direct.startSeason', { season: dialog.seasons + 1 })}
              onSubmit={() => onSubmit({ nextAt: 0 })}
            >
              <p>{t(dialog.seasons > 0 ? 'direct.endsSeason' : 'direct.firstSeason')}</p>
            </Form>
          )}
        </Dialog>
      )}
    </Section>
  );
}
