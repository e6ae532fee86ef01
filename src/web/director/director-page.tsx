import { Eye } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { awaitedResults } from '../../tournament/division.ts';
import type { TournamentDivision } from '../../tournament/tournament.ts';
import { clubPath, eventPath } from '../lib/event-paths.ts';
import { ConnectionNotice } from '../online/connection.tsx';
import { JudgeButton } from '../tournament/judge-button.tsx';
import { divisionName, playerName } from '../tournament/names.ts';
import { useAddress } from '../tournament/use-address.ts';
import { noteTournament } from '../tournament/use-tournament.ts';
import { LinkButton } from '../ui/button.tsx';
import { Segmented, SelectField } from '../ui/fields.tsx';
import { Page } from '../ui/page.tsx';
import { RoundPanel } from './games/round-panel.tsx';
import { LastAct, LogPanel } from './log/log-panel.tsx';
import { useLog } from './log/use-log.ts';
import { NextStep } from './next-step.tsx';
import { PlayersPanel } from './players/players-panel.tsx';
import { type Directed, RequireDirector } from './require-director.tsx';
import { SettingsPanel } from './settings/settings-panel.tsx';
import { SharePanel } from './share-panel.tsx';
import { type Directing, DirectingContext, useDirecting, useWriter } from './shared/directing.ts';

const TABS = ['games', 'players', 'share', 'settings', 'log'] as const;
const MOST_SEGMENTS = 3;

function DivisionChoice(props: { value: string; onChange: (division: string) => void }): ReactNode {
  const { t } = useTranslation('director');
  const { tournament } = useDirecting();
  const options = tournament.divisions.map((division) => {
    const [name, count] = [divisionName(tournament, division.id), awaitedResults(division).length];
    return { value: division.id, label: count > 0 ? t('division.awaiting', { name, count }) : name };
  });
  const Choice = options.length > MOST_SEGMENTS ? SelectField : Segmented;
  return options.length > 1 && <Choice hideLabel label={t('division.label')} options={options} {...props} />;
}

function Console({ server, tournament, reload }: Directed): ReactNode {
  const { t } = useTranslation('director');
  const { id, club, divisions } = tournament;
  const writer = useWriter(id, noteTournament, reload);
  const log = useLog(tournament);
  const players = useMemo(
    () => new Map(divisions.flatMap((each) => each.players.map((player) => [player.id, player]))),
    [divisions],
  );
  const directing: Directing = {
    ...writer,
    tournament,
    nameOf: (player) => playerName(players.get(player)),
    divisionName: (division) =>
      divisions.some((each) => each.id === division) ? divisionName(tournament, division) : t('division.removed'),
  };

  const address = useAddress();
  const [chosenRounds, setChosenRounds] = useState<Partial<Record<string, number>>>({});
  const division: TournamentDivision | undefined =
    divisions.find((each) => each.id === address.get('division')) ?? divisions.at(0);
  const tab = division ? (TABS.find((each) => each === address.get('tab')) ?? 'games') : undefined;
  const shownTab = tab ?? (address.get('tab') === 'log' ? 'log' : 'settings');
  const round = division ? Math.min(chosenRounds[division.id] ?? Infinity, division.rounds.length) : 0;
  const showRound = (number: number): void => {
    if (division && chosenRounds[division.id] !== number) setChosenRounds({ ...chosenRounds, [division.id]: number });
    if (tab !== 'games') address.set({ tab: 'games' });
  };

  const actions = (
    <>
      <LinkButton icon={Eye} to={eventPath('tournament', id)}>
        {t('share.public')}
      </LinkButton>
      <JudgeButton tournament={tournament} />
    </>
  );
  return (
    <DirectingContext value={directing}>
      <div className="director">
        <Page wide title={tournament.name} actions={actions}>
          <Link className="small director-club" to={clubPath(club.id)}>
            {club.name}
          </Link>
          <ConnectionNotice />
          {division && <DivisionChoice value={division.id} onChange={(chosen) => address.set({ division: chosen })} />}
          {division && (
            <NextStep
              key={division.id}
              division={division}
              shown={tab === 'games' ? round : undefined}
              onRound={showRound}
            />
          )}
          <Segmented
            hideLabel
            label={t('tabs.label')}
            value={shownTab}
            options={TABS.map((value) => ({ value, label: t(`tabs.${value}`) }))}
            onChange={(chosen) => address.set({ tab: chosen })}
          />
          {division && tab === 'games' && round > 0 && (
            <div className="director-columns">
              <RoundPanel key={`${division.id} ${round}`} {...{ division, round }} onRound={showRound} />
              <PlayersPanel division={division} />
            </div>
          )}
          {division && (tab === 'players' || (tab === 'games' && round === 0)) && <PlayersPanel division={division} />}
          {tab === 'share' && <SharePanel server={server} />}
          {shownTab === 'settings' && <SettingsPanel server={server} />}
          {shownTab === 'log' && <LogPanel log={log} />}
          <LastAct log={log} />
        </Page>
      </div>
    </DirectingContext>
  );
}

export default function DirectorPage(): ReactNode {
  return <RequireDirector>{(directed) => <Console {...directed} />}</RequireDirector>;
}
