/** One round's pairings, by table or by name. */
import { Eye } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { TournamentReply } from '../../online/tournaments.ts';
import type { Bye, Division, Pairing, Player, Round, Scores } from '../../tournament/division.ts';
import { gamePath } from '../online/paths.ts';
import { scoresText, spreadText, winnerOf } from './labels.ts';
import { nameIn } from './names.ts';
import { PlayerName } from './player-name.tsx';

/** A game as one of its sides sees it, or a bye. */
export type PairingLine = { readonly pairing: Pairing; readonly side: number } | { readonly bye: Bye };

const playerOn = (line: PairingLine): string => ('bye' in line ? line.bye.player : line.pairing.players[line.side]);

export const linesByTable = ({ pairings, byes }: Round): PairingLine[] => [
  ...pairings.toSorted((a, b) => a.table - b.table).map((pairing) => ({ pairing, side: 0 })),
  ...byes.map((bye) => ({ bye })),
];

export function linesByName(division: Division, round: Round, language: string): PairingLine[] {
  const collator = new Intl.Collator(language, { numeric: true });
  return [...linesByTable(round), ...round.pairings.map((pairing) => ({ pairing, side: 1 }))].sort((a, b) =>
    collator.compare(nameIn(division, playerOn(a)), nameIn(division, playerOn(b))),
  );
}

interface ResultProps {
  readonly pairing: Pairing;
  readonly side: number;
  readonly game?: string;
  readonly reported?: Scores;
}

function ResultText({ pairing: { result }, side, game, reported }: ResultProps): ReactNode {
  const { t } = useTranslation('tournament');
  const ownFirst = (scores: Scores): string => scoresText([scores[side], scores[1 - side]]);
  if (result) {
    const text = 'scores' in result ? ownFirst(result.scores) : t('forfeit');
    return game ? <Link to={gamePath(game)}>{text}</Link> : text;
  }
  if (game) {
    return (
      <Link className="watch-link" to={gamePath(game)}>
        <Eye size="1em" aria-hidden /> {t('pairings.online')}
      </Link>
    );
  }
  return (
    reported && (
      <span className="reported">
        {ownFirst(reported)} <small>{t('pairings.unconfirmed')}</small>
      </span>
    )
  );
}

interface RowProps extends ResultProps {
  readonly players: readonly Player[];
  readonly byName: boolean;
  readonly own: boolean;
}

const GameRow = memo(function GameRow({ players, byName, own, ...game }: RowProps): ReactNode {
  const { t } = useTranslation('tournament');
  const { pairing, side } = game;
  const player = (at: number): ReactNode => (
    <td data-won={winnerOf(pairing) === at || undefined}>
      <PlayerName division={{ players }} id={pairing.players[at]} />
      {byName && at === 0 && !pairing.drew && <small className="starts"> {t('starts')}</small>}
    </td>
  );
  return (
    <tr data-own={own || undefined}>
      {byName && player(side)}
      <td className="table-number">{pairing.table}</td>
      {!byName && player(side)}
      {player(1 - side)}
      <td className="number">
        <ResultText {...game} />
      </td>
    </tr>
  );
});

interface PairingsProps {
  readonly tournament: TournamentReply;
  readonly division: Division;
  readonly lines: readonly PairingLine[];
  readonly byName: boolean;
  readonly me?: string;
}

export function PairingsTable({
  tournament: { games, reports },
  division,
  lines,
  byName,
  me,
}: PairingsProps): ReactNode {
  const { t } = useTranslation('tournament');
  const inOrder = !byName && lines.every((line) => 'bye' in line || !line.pairing.drew);
  const table = <th className="table-number">{t('columns.table')}</th>;
  const row = (line: PairingLine): ReactNode => {
    const id = playerOn(line);
    if ('bye' in line) {
      return (
        <tr key={id} data-own={id === me || undefined}>
          {!byName && <td className="table-number">–</td>}
          <td>
            <PlayerName {...{ division, id }} />
          </td>
          {byName && <td className="table-number">–</td>}
          <td className="muted">{t('bye')}</td>
          <td className="number">{line.bye.spread !== 0 && spreadText(line.bye.spread)}</td>
        </tr>
      );
    }
    const { pairing } = line;
    const own = byName ? id === me : pairing.players.some((player) => player === me);
    const shown = { players: division.players, game: games[pairing.id], reported: reports[pairing.id]?.scores };
    return <GameRow key={id} {...line} {...shown} {...{ byName, own }} />;
  };
  return (
    <table className="data-table event-table">
      <thead>
        <tr>
          {!byName && table}
          <th>{t(inOrder ? 'columns.first' : 'columns.player')}</th>
          {byName && table}
          <th>{t(inOrder ? 'columns.second' : 'columns.opponent')}</th>
          <th className="number result-column">{t('columns.result')}</th>
        </tr>
      </thead>
      <tbody>{lines.map(row)}</tbody>
    </table>
  );
}
