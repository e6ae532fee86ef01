import { describe, expect, test } from 'vitest';
import { newDivision, playRounds, randomScores, withdraw } from '../../../test/support/tournaments.ts';
import { seededRandom } from '../../rules/random.ts';
import { standingsOf } from '../standings.ts';
import { formatResultsCsv } from './csv.ts';
import { parseResults } from './results-file.ts';
import { formatTsh } from './tsh.ts';

const tableOf = (division) =>
  standingsOf(division).map(
    ({ player, wins, losses, spread }) => `${player.name} ${wins}-${losses} ${spread}${player.withdrawn ? ' off' : ''}`,
  );
const table = (text) => tableOf(parseResults(text)[0]);
const HEADING = 'round,player1,score1,player2,score2\n';
const CSV = `${HEADING}1,Ann,400,"Roy, Bé",350\n1,Cy,50,,\n2,Cy,380,Ann,380\n2,"Roy, Bé",-50,BYE,\n`;
const TABLE = ['Ann 1.5-0.5 50', 'Cy 1.5-0.5 50', 'Roy, Bé 0-2 -100'];

test.each([
  ['a clean table', CSV],
  [
    'one with other numerals',
    `# notes\n${CSV.replace('1,Ann,400', 'R１,Ann,4.0E+02').replace('2,Cy,380,Ann', '2.000,Cy.,380,Ann')}`,
  ],
  ['one with no heading', CSV.slice(HEADING.length)],
  ['a .t file', '# club night\nAnn 0 2 3; 400 380\n\nRoy, Bé 0 1 0; 350 -50; p12 2 0\nCy 0 0 1; 50 380\n'],
  [
    "a spreadsheet's",
    'sep=;\r\nClub night;;;;\r\n;;;;\r\nRonde;Player 1;Score 1;Player 2;Score 2;Table\r\n1,0;Ann;400,00;Roy, Bé;350;1\r\n1; cy ;;bye;\r\n'.replace(
      'cy',
      'Cy',
    ) + '2;CY;380;ann;380\r\n2;Ann;380;Cy;380\r\n2;Roy,\u00a0Be\u0301;\u221250;;\r\n;;;;\r\n',
  ],
])('%s gives its standings', (_, text) => expect(table(text)).toEqual(TABLE));

test.each([
  [`${CSV}1,Ann,400,"Roy, Bé",351`, /^line 6: in round 1, 'Ann' already has another game or score, on line 2$/],
  [`${CSV}1,Di,400,Cy,300`, /^line 6: in round 1, 'Cy' already/],
  [`${CSV}3,Ann,400,ann,300`, /^line 6: .* both sides/],
  [`${CSV}3,Ann,400,Cy,`, /^line 6: in round 3, 'Cy' has no score/],
  [`${CSV}3,Ann,4O0,Cy,300`, /^line 6: the score '4O0'/],
  [`${CSV}3,Ann,400.5,Cy,300`, /^line 6: the score '400.5'/],
  [`${CSV}#N/A,Ann,400,Cy,300`, /^line 6: the round '#N\/A'/],
  [`${CSV}3,#REF!,400,Cy,300`, /^line 6: .*error in place of a name/],
  [`${CSV}3,Ann,400,,300`, /^line 6: .*a score but no name/],
  [`${CSV}-1,Ann,400,Cy,300`, /^line 6: the round '-1'/],
  [`${CSV}99999999,Ann,400,Cy,300`, /^line 6: the round/],
  [`${CSV}3,Roy, Bé,400,Cy,300`, /^line 6: .*quotation marks/],
  ['round,player1,score1,player2\n', /^line 1: .*score2/],
  [HEADING, /names no players/],
  ['Ann 0 2; 400\nBob 0 3; 300\nCy 0 2; 200', /^line 1: in round 1, 'Ann' meets 'Bob' on line 2, who is not paired/],
  ['Ann 0 2; 400\nBob 0 1;', /^line 2: in round 1, 'Bob' has no score/],
  ['Ann 0 7; 400', /^line 1: .*cannot meet player 7/],
  ['Ann 0 0; 50 400', /^line 1: in round 2, .*no opponent/],
  ['Ann 0 2; 400\nBob; 300', /^line 2: 'Bob' should be a name, a rating/],
])('refuses %j', (text, message) => expect(() => parseResults(text)).toThrow(message));

describe.each([
  ['.t', formatTsh],
  ['CSV', (division) => formatResultsCsv([division]).slice(1)],
])('a %s file', (_, format) => {
  const NAMES = ['=cmd|calc', 'Player 12', 'a; off 0', '#1 "Al", Jr', '+Zoë 王', '7', '@x'];
  const played = withdraw(playRounds(newDivision(7), 'swiss', 4, randomScores(seededRandom(1))), 'p3');
  const players = played.players.map((player, at) => ({ ...player, name: NAMES[at], rating: 0 }));
  const withResults = (round, results) => {
    const pairings = played.rounds[round].pairings.map((pairing, at) =>
      at in results ? { ...pairing, result: results[at](pairing) } : pairing,
    );
    return { ...played, players, rounds: played.rounds.with(round, { ...played.rounds[round], pairings }) };
  };

  test.each([0, 3])('keeps names, withdrawals, and a forfeit and an awaited result at index %i', (round) => {
    const division = withResults(round, [() => null, ({ players: [a] }) => ({ absent: [a], spread: 50 })]);
    expect(table(format(division)).sort()).toEqual(tableOf(division).sort());
    expect(format(division)).not.toMatch(/(?:^|[,\n])"?[=+@]/);
  });

  test('keeps who started, and who has yet to play', () => {
    const starters = ({ rounds, players }) =>
      rounds.map(({ pairings }) => pairings.map((pairing) => players.find(({ id }) => id === pairing.players[0]).name));
    expect(starters(parseResults(format(played))[0])).toEqual(starters(played));
    expect(parseResults(format(newDivision(3)))[0].players).toMatchObject([{ name: 'Player 0', rating: 2000 }, {}, {}]);
  });
});

test('a CSV holds several divisions', () => {
  const divisions = ['A', 'B'].map((name) => ({ ...parseResults(CSV)[0], name }));
  expect(parseResults(formatResultsCsv(divisions).slice(1))).toEqual(divisions);
});
