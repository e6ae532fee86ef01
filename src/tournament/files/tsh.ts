/** tsh's `.t` file: one division, with a line for each player. docs/formats.md describes it. */
import { splitLines } from '../../formats/text/lines.ts';
import { atPlace, InputError, printable, quote, unlessInputError } from '../../rules/errors.ts';
import { type Bye, type Division, EMPTY_DIVISION, type Pairing, type Player, type Round } from '../division.ts';
import { type CardEntry, cardsOf } from '../standings.ts';
import { checkRoundNumber, contradiction, parseScore } from './values.ts';

const [STARTED, REPLIED, DREW] = [1, 2, 3];
/** Our own field, for a name that the line's start cannot hold. tsh keeps fields that it does not know. */
const EXACT_NAME = 'exactname';

interface Line {
  readonly place: string;
  readonly player: Player;
  readonly opponents: readonly number[];
  readonly scores: readonly number[];
  readonly starts: readonly number[];
  readonly tables: readonly number[];
}

const wordsOf = (text = ''): string[] => text.split(/\s+/).filter(Boolean);

function parseLine(text: string, id: string, place: string): Line {
  const [head, scores, ...extras] = text.split(';');
  const words = wordsOf(head);
  const numbersFrom = words.findLastIndex((word) => !/^\d+$/.test(word)) + 1;
  const [rating, ...opponents] = words.slice(numbersFrom).map(Number);
  if (numbersFrom === 0 || rating === undefined)
    throw new InputError('bad-player-line', `${quote(head.trim())} should be a name, a rating and opponents' numbers`);
  checkRoundNumber(opponents.length);
  const fields = new Map(extras.map(wordsOf).map(([key, ...values]) => [key, values]));
  const exact = new URLSearchParams(`name=${fields.get(EXACT_NAME)?.[0] ?? ''}`).get('name');
  const name = printable(exact || words.slice(0, numbersFrom).join(' ')).normalize('NFC');
  const [starts, tables] = ['p12', 'board'].map((key) => (fields.get(key) ?? []).map(Number));
  const player = { id, name, rating, withdrawn: fields.has('off') };
  return { place, player, opponents, scores: wordsOf(scores).map(parseScore), starts, tables };
}

function pairingOf(own: Line, other: Line, index: number): Pairing {
  const [first, second] =
    own.starts[index] === REPLIED || other.starts[index] === STARTED ? [other, own] : [own, other];
  const known = first.starts[index] === STARTED || second.starts[index] === REPLIED;
  const scored = index < own.scores.length;
  return {
    id: `${index + 1}.${own.player.id}`,
    table: own.tables[index] || 0,
    players: [first.player.id, second.player.id],
    ...(known ? {} : { drew: true }),
    result: scored ? { scores: [first.scores[index], second.scores[index]] } : null,
  };
}

function roundOf(lines: readonly Line[], index: number): Round {
  const round = index + 1;
  const pairings: Pairing[] = [];
  const byes: Bye[] = [];
  for (const [at, line] of lines.entries()) {
    const { player, opponents, scores, place } = line;
    const refuse = (reason: string): never => atPlace(place, () => contradiction(player.name, round, reason));
    const number = opponents.at(index);
    const score = scores.at(index);
    if (number === undefined && score !== undefined) refuse('has a score but no opponent');
    if (number === 0) byes.push({ player: player.id, spread: score ?? 0 });
    if (!number) continue;
    const other = (number === at + 1 ? undefined : lines.at(number - 1)) ?? refuse(`cannot meet player ${number}`);
    const where = `${quote(other.player.name)} on ${other.place}`;
    if (other.opponents[index] !== at + 1) refuse(`meets ${where}, who is not paired with them`);
    if (score === undefined && index < other.scores.length) refuse(`has no score, but ${where} has one`);
    if (number > at + 1) pairings.push(pairingOf(line, other, index));
  }
  const tables = new Set(pairings.map(({ table }) => table));
  const numbered =
    tables.size === pairings.length && [...tables].every((table) => Number.isInteger(table) && table > 0);
  return {
    pairings: numbered
      ? pairings.sort((a, b) => a.table - b.table)
      : pairings.map((each, at) => ({ ...each, table: at + 1 })),
    byes,
  };
}

const isPlayerLine = (text: string): boolean => text.trim() !== '' && !/^\s*#/.test(text);

export function isTsh(text: string): boolean {
  const first = splitLines(text).find(isPlayerLine) ?? '';
  return (
    /\s\d+\s*(?:;[-\d\s]*(?:;\s*(?:[a-z]\w*(?:\s.*)?)?)?)?$/.test(first) &&
    !!unlessInputError(() => parseLine(first, '', ''))
  );
}

export function parseTsh(text: string): Division {
  const lines = splitLines(text)
    .map((content, at) => ({ content, place: `line ${at + 1}` }))
    .filter(({ content }) => isPlayerLine(content))
    .map(({ content, place }, at) => atPlace(place, () => parseLine(content, String(at + 1), place)));
  const length = lines.reduce((most, { opponents, scores }) => Math.max(most, opponents.length, scores.length), 0);
  const rounds = Array.from({ length }, (_, index) => roundOf(lines, index));
  return { ...EMPTY_DIVISION, players: lines.map(({ player }) => player), rounds };
}

/** A name ends at a semicolon or a number, and a line that starts with `#` is a comment. */
function lineName(name: string): string {
  const text = printable(name).replaceAll(';', ',').replace(/\s+/g, ' ').trim();
  return text.replace(/^(?=[#=+\-@]|$)/, '_').replace(/\d$/, '$&_');
}

/**
 * The file has no way to say that a game awaits its result if a later one has its own. Such a game is written as no game,
 * a forfeit as a bye for each player, and the scores of a capped game as they were played.
 */
export function formatTsh(division: Division): string {
  const cards = cardsOf(division);
  const numbers = new Map(division.players.map(({ id }, at) => [id, at + 1]));
  const isAwaited = (entry: CardEntry | undefined): boolean => entry?.kind === 'game' && !entry.scores;
  const scoredUpTo = (id = ''): number => cards.get(id)?.findLast(({ win }) => win !== undefined)?.round ?? 0;
  const lines = division.players.map(({ id, name, rating, withdrawn }) => {
    const entries = division.rounds.map((_, index) => {
      const entry = cards.get(id)?.find(({ round }) => round === index + 1);
      return isAwaited(entry) && Math.max(scoredUpTo(id), scoredUpTo(entry?.opponent)) > index ? undefined : entry;
    });
    const games = entries.map((entry) => (entry?.kind === 'game' ? entry : undefined));
    const scored = entries.some(isAwaited) ? entries.slice(0, entries.findIndex(isAwaited)) : entries;
    const start = ({ started }: CardEntry): number => (started === undefined ? DREW : started ? STARTED : REPLIED);
    const fields = [
      [lineName(name), rating, ...games.map((game) => numbers.get(game?.opponent ?? '') ?? 0)],
      scored.map((entry) => entry?.scores?.[0] ?? entry?.spread ?? 0),
      ...(games.length > 0 ? [['board', ...games.map((game) => game?.pairing?.table ?? 0)]] : []),
      ...(lineName(name) === name ? [] : [[EXACT_NAME, encodeURIComponent(name)]]),
      ...(withdrawn ? [['off', 0]] : []),
      ...(games.length > 0 ? [['p12', ...games.map((game) => (game ? start(game) : 0))]] : []),
    ];
    return `${fields.map((words) => words.join(' ')).join('; ')}\n`;
  });
  return lines.join('');
}
