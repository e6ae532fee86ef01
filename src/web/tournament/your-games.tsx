/** The reader's own place in a tournament: their name, their table and their opponent. */
import { Pencil, Play } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { TournamentReply } from '../../online/tournaments.ts';
import type { Division, Pairing } from '../../tournament/division.ts';
import { type CardEntry, standingsOf } from '../../tournament/standings.ts';
import { useObservable } from '../lib/observable.ts';
import { gamePath } from '../online/paths.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { TextField } from '../ui/fields.tsx';
import { outcomeText, scoresText } from './labels.ts';
import { divisionName, matchesName, nameIn } from './names.ts';
import { StandingSummary } from './player-card.tsx';
import { PlayerName } from './player-name.tsx';
import { currentRound, isOver } from './rounds.ts';
import { ScoreForm } from './score-form.tsx';
import { deliveries } from './unsent-reports.ts';
import type { Me } from './use-me.ts';

const MOST_MATCHES = 8;

export function FindName({
  tournament,
  onChoose,
}: {
  tournament: TournamentReply;
  onChoose: (player: string) => void;
}): ReactNode {
  const { t } = useTranslation('tournament');
  const [search, setSearch] = useState('');
  const { divisions } = tournament;
  const asked = search.trim() !== '';
  const found = divisions.flatMap(({ id, players }) =>
    players.filter(({ name }) => asked && matchesName(name, search)).map((player) => ({ division: id, player })),
  );
  const count = found.length;
  return (
    <form
      className="stack find-name screen-only"
      onSubmit={(event) => {
        event.preventDefault();
        if (count === 1) onChoose(found[0].player.id);
      }}
    >
      <TextField
        type="search"
        label={t('find.label')}
        placeholder={t('find.placeholder')}
        autoComplete="off"
        value={search}
        onChange={setSearch}
      />
      {found.slice(0, MOST_MATCHES).map(({ division, player }) => (
        <Button key={player.id} onClick={() => onChoose(player.id)}>
          <bdi>{player.name}</bdi>
          {divisions.length > 1 && <span className="muted small">{divisionName(tournament, division)}</span>}
        </Button>
      ))}
      <output className="muted small">
        {asked && (count === 0 ? t('find.none') : count > MOST_MATCHES && t('find.more'))}
      </output>
    </form>
  );
}

interface GameProps {
  readonly tournament: TournamentReply;
  readonly division: Division;
  readonly player: string;
  readonly signedIn: boolean;
  readonly pairing: Pairing;
}

function ScoreEntry({ signedIn, ...game }: GameProps): ReactNode {
  const { t } = useTranslation('tournament');
  const [open, setOpen] = useState(false);
  const { tournament, division, pairing } = game;
  const report = pairing.id in tournament.reports ? tournament.reports[pairing.id] : undefined;
  const unsent = useObservable(deliveries).find(
    (each) => each.tournament === tournament.id && each.report.pairing === pairing.id,
  );
  if (!signedIn) {
    const side = pairing.players.indexOf(game.player);
    const text = report
      ? t(report.player === game.player ? 'you.reported' : 'you.toConfirm', {
          name: nameIn(division, pairing.players[1 - side]),
          scores: scoresText([report.scores[side], report.scores[1 - side]]),
        })
      : t('you.scan');
    return <p className="muted small">{unsent?.state === 'delayed' ? t('score.delayed') : text}</p>;
  }
  if (open || report || unsent) return <ScoreForm {...game} />;
  return (
    <Button icon={Pencil} onClick={() => setOpen(true)}>
      {t('score.enter')}
    </Button>
  );
}

function NextGame({ entry: { round, started }, ...game }: GameProps & { entry: CardEntry }): ReactNode {
  const { t } = useTranslation('tournament');
  const { tournament, division, pairing, player, signedIn } = game;
  const online = tournament.games[pairing.id];
  const name = nameIn(division, pairing.players[Number(pairing.players[0] === player)]);
  const facts = [t('round', { round }), started !== undefined && t(started ? 'you.start' : 'you.theyStart')];
  return (
    <li className="stack">
      <div className="own-game">
        {!online && (
          <p className="own-table">
            <small>{t('columns.table')}</small> <strong>{pairing.table}</strong>
          </p>
        )}
        <p aria-live="polite">
          <strong>{t('you.against', { name })}</strong>{' '}
          <span className="second-line">{facts.filter(Boolean).join(' · ')}</span>
        </p>
        {online && (
          <LinkButton to={gamePath(online)} variant={signedIn ? 'primary' : undefined} icon={Play}>
            {t(signedIn ? 'you.play' : 'you.open')}
          </LinkButton>
        )}
      </div>
      {!online && <ScoreEntry {...game} />}
    </li>
  );
}

interface YourGamesProps {
  readonly tournament: TournamentReply;
  readonly me: Me;
  readonly children?: ReactNode;
}

export function YourGames({
  tournament,
  me: { player, division, signedIn, choose },
  children,
}: YourGamesProps): ReactNode {
  const { t } = useTranslation('tournament');
  const standing = useMemo(
    () => division && standingsOf(division).find((each) => each.player.id === player),
    [division, player],
  );
  if (!division || !standing || player === undefined) return null;
  const now = currentRound(division);
  const due = standing.card.filter(({ pairing }) => pairing && !pairing.result && !tournament.cancelled);
  const next = due.filter(
    ({ round, pairing }, at) => at === 0 || round <= now || (pairing && pairing.id in tournament.games),
  );
  const last = standing.card.findLast(({ round, pairing }) => (pairing ? pairing.result : round <= now));
  const over = tournament.cancelled || standing.player.withdrawn || isOver(division);
  const where = tournament.divisions.length > 1 && divisionName(tournament, division.id);
  return (
    <section className="card stack own-games screen-only" aria-label={t('you.title')}>
      <div className="own-heading">
        <div>
          <h2>
            <PlayerName division={division} id={player} /> {where && <span className="badge">{where}</span>}
          </h2>
          <StandingSummary {...{ division, standing }} />
        </div>
        {!signedIn && (
          <Button size="small" variant="quiet" onClick={() => choose(undefined)}>
            {t('you.notMe')}
          </Button>
        )}
      </div>
      {last && (next.length === 0 || (!last.pairing && last.round === now && !tournament.league)) && (
        <p>
          {last.opponent === undefined
            ? t('you.bye', { round: last.round })
            : t('you.last', {
                round: last.round,
                name: nameIn(division, last.opponent),
                outcome: outcomeText(t, last),
              })}
        </p>
      )}
      {next.length > 0 ? (
        <ul className="stack">
          {next.map(
            (entry) =>
              entry.pairing && (
                <NextGame
                  key={entry.pairing.id}
                  pairing={entry.pairing}
                  {...{ tournament, division, player, signedIn, entry }}
                />
              ),
          )}
        </ul>
      ) : (
        !over && !tournament.league && <p className="muted small">{t(now === 0 ? 'you.entered' : 'you.wait')}</p>
      )}
      {children}
    </section>
  );
}
