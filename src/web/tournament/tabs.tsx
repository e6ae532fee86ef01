/** A division's pairings, standings and cards, each with its choices. */
import { memo, type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { TournamentReply } from '../../online/tournaments.ts';
import { awaitedResults } from '../../tournament/division.ts';
import { standingsOf, upToRound } from '../../tournament/standings.ts';
import type { TournamentDivision } from '../../tournament/tournament.ts';
import { Segmented, SelectField } from '../ui/fields.tsx';
import { EntrantsTable, playersByName } from './entrants.tsx';
import { stageName } from './labels.ts';
import { divisionName, playerName } from './names.ts';
import { linesByName, linesByTable, PairingsTable } from './pairings.tsx';
import { PlayerCard } from './player-card.tsx';
import { currentRound, isOver, knockoutOf } from './rounds.ts';
import { Bracket, standingLines, StandingsTable } from './standings.tsx';
import { useAddress } from './use-address.ts';

const EVERYONE = 'all';

interface TabProps {
  readonly tournament: TournamentReply;
  readonly division: TournamentDivision;
  readonly me?: string;
}

const roundIn = ({ rounds }: TournamentDivision, text?: string): number | undefined =>
  rounds[Number(text) - 1] ? Number(text) : undefined;

/** Paper has none of the controls that say what is shown. */
function Heading({ tournament, division, children }: TabProps & { children: string }): ReactNode {
  const where = tournament.divisions.length > 1 ? `${divisionName(tournament, division.id)} · ` : '';
  return <h2 className="print-heading">{where + children}</h2>;
}

function Entrants(props: TabProps): ReactNode {
  const { t, i18n } = useTranslation('tournament');
  const players = playersByName(props.division, i18n.language);
  return (
    <>
      <Heading {...props}>{t('entrants')}</Heading>
      <p className="muted small">{t('notPaired', { count: players.filter(({ withdrawn }) => !withdrawn).length })}</p>
      {players.length > 0 && <EntrantsTable players={players} me={props.me} />}
    </>
  );
}

function Pairings(props: TabProps): ReactNode {
  const { t, i18n } = useTranslation('tournament');
  const { division } = props;
  const address = useAddress();
  const now = currentRound(division);
  const number = roundIn(division, address.get('round')) ?? now;
  const round = division.rounds[number - 1];
  const byName = address.get('order') === 'name';
  const lines = byName ? linesByName(division, round, i18n.language) : linesByTable(round);
  const stages = knockoutOf(division)?.stages;
  const options = division.rounds.map((_, at) => {
    const stage = stages?.find((each) => each.round === at + 1);
    return { value: at + 1, label: t('round', { round: at + 1 }) + (stage ? ` · ${stageName(t, stage.places)}` : '') };
  });
  const done = round.pairings.filter(({ result }) => result).length;
  return (
    <>
      <div className="tab-choices screen-only">
        <SelectField
          label={t('columns.round')}
          hideLabel
          value={number}
          options={options}
          // With no round in the address, the page moves on when the next is paired.
          onChange={(next) => address.set({ tab: 'pairings', round: next === now ? undefined : String(next) })}
        />
        <Segmented
          label={t('pairings.order')}
          hideLabel
          value={byName ? 'name' : 'table'}
          options={['table', 'name'].map((value) => ({ value, label: t(`pairings.by.${value}`) }))}
          onChange={(order) => address.set({ order: order === 'name' ? order : undefined })}
        />
      </div>
      <Heading {...props}>{`${t('tabs.pairings')} · ${options[number - 1].label}`}</Heading>
      <PairingsTable {...props} {...{ lines, byName }} />
      <p className="muted small screen-only">{t('pairings.done', { done, of: round.pairings.length })}</p>
    </>
  );
}

function Standings(props: TabProps): ReactNode {
  const { t } = useTranslation('tournament');
  const { tournament, division, me } = props;
  const address = useAddress();
  const round = roundIn(division, address.get('round'));
  const then = upToRound(division, round ?? Infinity);
  const lines = standingLines(t, tournament, division, round);
  const latest = t(isOver(division) ? 'standings.final' : 'standings.now');
  const labels = [latest, ...division.rounds.map((_, at) => t('standings.after', { round: at + 1 }))];
  const awaited = awaitedResults(then).length;
  return (
    <>
      <div className="tab-choices screen-only">
        <SelectField
          label={t('columns.round')}
          hideLabel
          value={round ?? 0}
          options={labels.map((label, value) => ({ label, value }))}
          onChange={(next) => address.set({ tab: 'standings', round: next === 0 ? undefined : String(next) })}
        />
      </div>
      <Heading
        {...props}
      >{`${t('tabs.standings')} · ${labels[round ?? (awaited > 0 || isOver(division) ? 0 : division.rounds.length)]}`}</Heading>
      <Bracket division={then} />
      <StandingsTable {...{ division, lines, me }} />
      <p className="muted small">
        {awaited > 0 && t('standings.awaited', { count: awaited })} {t('standings.spread')}{' '}
        {division.spreadCap !== null && t('standings.cap', { points: division.spreadCap })}
      </p>
    </>
  );
}

function Cards(props: TabProps): ReactNode {
  const { t, i18n } = useTranslation('tournament');
  const { tournament, division, me } = props;
  const address = useAddress();
  const standings = useMemo(() => new Map(standingsOf(division).map((each) => [each.player.id, each])), [division]);
  const players = playersByName(division, i18n.language);
  const chosen =
    [address.get('player'), me, players.at(0)?.id].find((id) => id === EVERYONE || standings.has(id ?? '')) ?? EVERYONE;
  const shown = players.flatMap(({ id }) => ((chosen === EVERYONE || chosen === id) && standings.get(id)) || []);
  return (
    <>
      <div className="tab-choices screen-only">
        <SelectField
          label={t('columns.player')}
          hideLabel
          value={chosen}
          options={[
            { value: EVERYONE, label: t('card.everyone') },
            ...players.map((each) => ({ value: each.id, label: playerName(each) })),
          ]}
          onChange={(player) => address.set({ player })}
        />
      </div>
      <Heading {...props}>{t('tabs.cards')}</Heading>
      <div className="player-cards">
        {shown.map((standing) => (
          <article key={standing.player.id}>
            <h3>
              <bdi>{playerName(standing.player)}</bdi>
            </h3>
            <PlayerCard games={tournament.games} {...{ division, standing }} />
          </article>
        ))}
      </div>
    </>
  );
}

const TABS = { pairings: Pairings, standings: Standings, cards: Cards };

export const DivisionTabs = memo(function DivisionTabs(props: TabProps): ReactNode {
  const { t } = useTranslation('tournament');
  const address = useAddress();
  const { tournament, division } = props;
  if (division.rounds.length === 0) return <Entrants {...props} />;
  const names = Object.keys(TABS) as (keyof typeof TABS)[];
  const settled = tournament.league !== null || isOver(division);
  const tab = names.find((name) => name === address.get('tab')) ?? (settled ? 'standings' : 'pairings');
  const Tab = TABS[tab];
  return (
    <>
      <div className="screen-only">
        <Segmented
          label={t('tabs.label')}
          hideLabel
          value={tab}
          options={names.map((value) => ({ value, label: t(`tabs.${value}`) }))}
          onChange={(next) => address.set({ tab: next, round: undefined })}
        />
      </div>
      <Tab {...props} />
    </>
  );
});
