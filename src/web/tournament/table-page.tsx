/** What a table's QR code opens: the game that is played there, and its scores. */
import { ListOrdered } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams, useSearchParams } from 'react-router';
import type { TournamentReply } from '../../online/tournaments.ts';
import type { Division } from '../../tournament/division.ts';
import { eventPath } from '../lib/event-paths.ts';
import { ConnectionNotice } from '../online/connection.tsx';
import { gamePath } from '../online/paths.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { SelectField } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { Page, Section } from '../ui/page.tsx';
import { JudgeButton } from './judge-button.tsx';
import { divisionName, nameIn } from './names.ts';
import { gameNow, gamesWhere, isOver, type RoundGame } from './rounds.ts';
import { ScoreForm, ScoreSummary } from './score-form.tsx';
import { type Me, useMe } from './use-me.ts';
import { type TournamentProps, WithTournament } from './with-tournament.tsx';
import { YourGames } from './your-games.tsx';

interface GameProps extends RoundGame {
  readonly tournament: TournamentReply;
  readonly division: Division;
  readonly me: Me;
  readonly tableKey?: string;
}

function TableGame({ round, me, ...game }: GameProps): ReactNode {
  const { t } = useTranslation('tournament');
  const { tournament, division, pairing, tableKey } = game;
  const [player, setPlayer] = useState(pairing.players.find((id) => id === me.player));
  const [first, second] = pairing.players.map((id) => nameIn(division, id));
  const online = tournament.games[pairing.id];
  const choose = (id: string): void => {
    setPlayer(id);
    me.choose(id);
  };
  const content = (): ReactNode => {
    if (online) return <LinkButton to={gamePath(online)}>{t('atTable.online')}</LinkButton>;
    if (tableKey === undefined && !(me.signedIn && player === me.player))
      return <Notice tone="warning">{t('atTable.noKey')}</Notice>;
    if (player === undefined) {
      return (
        <>
          <h3>{t('atTable.who')}</h3>
          {pairing.players.map((id) => (
            <Button key={id} size="large" onClick={() => choose(id)}>
              <bdi>{nameIn(division, id)}</bdi>
            </Button>
          ))}
        </>
      );
    }
    return (
      <>
        <div className="own-heading">
          <h3>{t('atTable.youAre', { name: nameIn(division, player) })}</h3>
          <Button size="small" variant="quiet" onClick={() => setPlayer(undefined)}>
            {t('you.notMe')}
          </Button>
        </div>
        <ScoreForm key={player} {...game} player={player} />
      </>
    );
  };
  return (
    <Section title={t('round', { round })}>
      {!(pairing.id in tournament.reports) && (
        <p className="muted">{t(pairing.drew ? 'atTable.players' : 'atTable.starts', { first, second })}</p>
      )}
      {content()}
    </Section>
  );
}

function Recorded({ division, round, pairing }: RoundGame & { division: Division }): ReactNode {
  const { t } = useTranslation('tournament');
  const { result } = pairing;
  return (
    <div className="card stack">
      <Notice tone="good">
        <output>{t('atTable.recorded', { round })}</output>
      </Notice>
      {result && 'scores' in result ? (
        <ScoreSummary {...{ division, pairing }} scores={result.scores} />
      ) : (
        result?.absent.map((id) => <p key={id}>{t('atTable.forfeited', { name: nameIn(division, id) })}</p>)
      )}
      <p className="muted small">{t('atTable.wrong')}</p>
    </div>
  );
}

function Table({ tournament }: TournamentProps): ReactNode {
  const { t } = useTranslation('tournament');
  const params = useParams();
  const tableKey = useSearchParams()[0].get('key') || undefined;
  const me = useMe(tournament);
  const [chosen, setChosen] = useState<string>();
  const table = Number(params.table);
  const division = tournament.divisions.find(({ id }) => id === params.division);
  const known = division && Number.isInteger(table) && table > 0;

  const content = (): ReactNode => {
    if (!known) return <Notice tone="warning">{t('atTable.unknown')}</Notice>;
    if (tournament.cancelled) return <Notice tone="warning">{t('cancelled')}</Notice>;
    const games = gamesWhere(division, (pairing) => pairing.table === table);
    const awaited = games.filter(({ pairing }) => !pairing.result);
    const game = awaited.find(({ pairing }) => pairing.id === chosen) ?? gameNow(division, awaited, me.player);
    const isMine = (each?: RoundGame): boolean => !!each?.pairing.players.some((id) => id === me.player);
    const last = games.findLast(({ pairing }) => pairing.result);
    const recorded = last && (!game || isMine(last)) && <Recorded division={division} {...last} />;
    return (
      <>
        {!isMine(game) && recorded}
        {!isMine(game) && <YourGames {...{ tournament, me }} />}
        {awaited.length > 1 && (
          <SelectField
            label={t('atTable.which')}
            value={game?.pairing.id ?? ''}
            options={awaited.map(({ round, pairing }) => ({ value: pairing.id, label: t('round', { round }) }))}
            onChange={setChosen}
          />
        )}
        {game && <TableGame key={game.pairing.id} {...game} {...{ tournament, division, me, tableKey }} />}
        {!game && !me.division && !isOver(division) && <p className="muted">{t('atTable.none')}</p>}
        {isMine(game) && recorded}
      </>
    );
  };
  const where = division && tournament.divisions.length > 1 ? ` · ${divisionName(tournament, division.id)}` : '';
  return (
    <div className="tournament-page table-page">
      <Page
        title={known ? t('table', { table }) : t('title')}
        lead={tournament.name + where}
        actions={<JudgeButton tournament={tournament} />}
      >
        <ConnectionNotice />
        {content()}
        <LinkButton to={eventPath('tournament', tournament.id)} icon={ListOrdered}>
          {t('atTable.all')}
        </LinkButton>
      </Page>
    </div>
  );
}

export default function TablePage(): ReactNode {
  return <WithTournament view={Table} />;
}
