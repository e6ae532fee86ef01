import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ServerInfo } from '../../../online/accounts.ts';
import { type ClockRules, createRules, MINUTE_MS, type RuleSettings } from '../../../rules/game-rules.ts';
import { MAX_PLAYERS } from '../../../rules/game.ts';
import { errorMessage } from '../../i18n/error-message.ts';
import { layoutTitle, NoNetworkNotice } from '../../games/setup/summary.tsx';
import { DAYS_CLOCK, LIVE_CLOCK } from '../../games/setup/game-kinds.ts';
import { RulesForm } from '../../games/setup/rules-form.tsx';
import { DAY_MS } from '../../lib/time.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { NumberField, Segmented, SelectField, Switch } from '../../ui/fields.tsx';
import { Notice } from '../../ui/notice.tsx';
import { lexiconTitle } from '../../words/lexicons/lexicon-label.tsx';
import { TaskButton } from '../forms.tsx';
import { levelName, type Pace, paceOf } from '../labels.tsx';
import type { GameSetup } from './use-game-setup.ts';

const USUAL_CLOCKS: Readonly<Record<Pace, ClockRules | null>> = { untimed: null, live: LIVE_CLOCK, days: DAYS_CLOCK };

interface ClockFieldsProps {
  readonly clock: ClockRules | null;
  readonly onChange: (clock: ClockRules | null) => void;
}

/** No clock, a live one in minutes, or a slow one in days. */
function ClockFields({ clock, onChange }: ClockFieldsProps): ReactNode {
  const { t } = useTranslation('online');
  const pace = paceOf(clock);
  const time = (label: string, rule: keyof ClockRules, unit: number, least: number, most: number): ReactNode =>
    clock && (
      <NumberField
        key={label}
        label={t(label)}
        value={Math.round((clock[rule] ?? 0) / unit)}
        least={least}
        most={most}
        onChange={(count) => onChange({ ...clock, [rule]: count * unit })}
      />
    );
  return (
    <>
      <Segmented
        label={t('setup.pace')}
        hint={t(`setup.paceHelp.${pace}`)}
        value={pace}
        options={(['untimed', 'live', 'days'] as const).map((value) => ({ value, label: t(`setup.paces.${value}`) }))}
        onChange={(value) => onChange(USUAL_CLOCKS[value])}
      />
      {pace === 'live' && (
        <div className="field-pairs">
          {time('play:rules.initialMs', 'initialMs', MINUTE_MS, 1, 1440)}
          {time('play:rules.incrementMs', 'incrementMs', 1000, 0, 3600)}
        </div>
      )}
      {pace === 'days' && (
        <div className="field-pairs">
          {time('setup.daysPerMove', 'allowanceMs', DAY_MS, 1, 30)}
          {time('setup.spareDays', 'initialMs', DAY_MS, 0, 30)}
        </div>
      )}
    </>
  );
}

interface PartProps {
  readonly server: ServerInfo;
  readonly setup: GameSetup;
}

function Seats({ server, setup: { choices, change } }: PartProps): ReactNode {
  const { t } = useTranslation('online');
  const { opponents } = choices;
  const kinds = [
    { value: '', label: t('setup.friend') },
    ...server.levels.map((value) => ({ value, label: levelName(t, value) })),
  ];
  return (
    <>
      <Segmented
        label={t('play:people.count')}
        value={opponents.length}
        options={Array.from({ length: MAX_PLAYERS - 1 }, (_, more) => ({ value: more + 1, label: String(more + 2) }))}
        onChange={(length) => change({ opponents: Array.from({ length }, (_, seat) => opponents[seat] ?? '') })}
      />
      {opponents.map((level, seat) => (
        <SelectField
          key={seat}
          label={opponents.length === 1 ? t('setup.opponent') : t('setup.numbered', { number: seat + 1 })}
          value={level}
          options={kinds}
          onChange={(value) => change({ opponents: opponents.with(seat, value) })}
        />
      ))}
    </>
  );
}

function Equipment({ server, setup: { choices, change, tileChoices } }: PartProps): ReactNode {
  const { t } = useTranslation('play');
  const titled = (value: string): { value: string; label: string } => ({ value, label: lexiconTitle(t, value) });
  return (
    <>
      <SelectField
        label={t('online:setup.lexicon')}
        value={choices.lexicon}
        options={server.lexicons.map(({ name }) => titled(name))}
        onChange={(lexicon) => change({ lexicon, tiles: '' })}
      />
      <div className="field-pairs">
        <SelectField
          label={t('setup.tiles')}
          value={choices.tiles}
          options={[{ value: '', label: t('setup.usualTiles') }, ...tileChoices.map(titled)]}
          onChange={(tiles) => change({ tiles })}
        />
        <SelectField
          label={t('board:board')}
          value={choices.board}
          options={server.boards.map((value) => ({ value, label: layoutTitle(t, value) }))}
          onChange={(board) => change({ board })}
        />
      </div>
    </>
  );
}

function Rules({ setup: { choices, change, tileSet, rules } }: Pick<PartProps, 'setup'>): ReactNode {
  // A preset that has no clock of its own leaves the chosen one alone.
  const changeRules = (next: RuleSettings): void =>
    change({ rules: { ...next, clock: createRules(tileSet, next).clock ?? rules.clock } });
  return (
    <RulesForm
      tileSet={tileSet}
      value={choices.rules}
      onChange={changeRules}
      clockFields={
        <ClockFields clock={rules.clock} onChange={(clock) => change({ rules: { ...choices.rules, clock } })} />
      }
    />
  );
}

/** Everything about the next game. Each change is remembered at once, except opening the game to anyone. */
export default function SetupDialog({ server, setup, onClose }: PartProps & { onClose: () => void }): ReactNode {
  const { t } = useTranslation('online');
  const { choices, change, hasComputer } = setup;
  const [problem, setProblem] = useState<unknown>();
  const [listed, setListed] = useState(false);
  const reset = (): void => {
    change();
    setListed(false);
  };
  const rated = choices.rated && !hasComputer;
  const toggle = (setting: 'rated' | 'spectators', disabled = false): ReactNode => (
    <Switch
      label={t(`setup.${setting}`)}
      hint={t(`setup.${setting}Help`)}
      checked={choices[setting] && !disabled}
      disabled={disabled}
      onChange={(checked) => change({ [setting]: checked })}
    />
  );
  const actions = (
    <>
      {problem !== undefined && <Notice tone="danger">{errorMessage(problem)}</Notice>}
      <Button onClick={reset}>{t('play:setup.reset')}</Button>
      <TaskButton variant="primary" run={() => setup.start(listed).catch(setProblem)}>
        {t('setup.create')}
      </TaskButton>
    </>
  );
  return (
    <Dialog title={t('play:setup.title')} onClose={onClose} actions={actions}>
      <Seats server={server} setup={setup} />
      {setup.masterAsExpert && <NoNetworkNotice />}
      <Rules setup={setup} />
      <Equipment server={server} setup={setup} />
      {toggle('rated', hasComputer)}
      <Segmented
        label={t('play:setup.first')}
        value={rated ? 'random' : choices.first}
        disabled={rated}
        options={(['you', 'opponent', 'random'] as const).map((value) => ({
          value,
          label: t(`setup.firsts.${value}`),
        }))}
        onChange={(first) => change({ first })}
      />
      {toggle('spectators')}
      <Switch label={t('setup.listed')} hint={t('setup.listedHelp')} checked={listed} onChange={setListed} />
    </Dialog>
  );
}
