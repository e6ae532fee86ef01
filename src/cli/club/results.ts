/** The commands that read a tournament's results. */
import { decodeText } from '../../formats/text/decode.ts';
import { readBytes } from '../../node/files.ts';
import { atPlace, InputError, printable, quote } from '../../rules/errors.ts';
import { awaitedResults, type Division, nameKey, type PairingSystem } from '../../tournament/division.ts';
import { formatResultsCsv } from '../../tournament/files/csv.ts';
import { parseResults } from '../../tournament/files/results-file.ts';
import { formatTsh } from '../../tournament/files/tsh.ts';
import { pairNextRound } from '../../tournament/pairing/next-round.ts';
import { standingsOf, upToRound } from '../../tournament/standings.ts';
import type { CommonOptions } from '../options.ts';
import { counted, formatTable, notice, print, printJson } from '../output.ts';

const MAX_BYTES = 16 * 2 ** 20;

interface ResultsOptions extends CommonOptions {
  readonly division?: string;
  readonly spreadCap?: number;
}

export interface StandingsOptions extends ResultsOptions {
  readonly round?: number;
  readonly to?: 't' | 'csv';
}

export interface PairOptions extends ResultsOptions {
  readonly system: Exclude<PairingSystem, 'manual' | 'knockout'>;
  readonly rounds?: number;
  readonly prizes: number;
}

function readDivision(file: string, { encoding, division: wanted, spreadCap }: ResultsOptions): Division {
  const bytes = readBytes(file, MAX_BYTES);
  return atPlace(file === '-' ? 'standard input' : printable(file), () => {
    const divisions = parseResults(decodeText(bytes, encoding), file);
    const chosen = divisions.filter(({ name }) => wanted === undefined || nameKey(name) === nameKey(wanted));
    if (chosen.length === 1) return { ...chosen[0], spreadCap: spreadCap ?? null };
    const names = divisions.map(({ name }) => quote(name)).join(', ');
    throw new InputError('no-such-division', `choose one of its divisions with --division: ${names}`);
  });
}

export function standings(file: string, options: StandingsOptions): void {
  const division = upToRound(readDivision(file, options), options.round ?? Infinity);
  if (options.to)
    return void process.stdout.write(options.to === 't' ? formatTsh(division) : formatResultsCsv([division]));
  const table = standingsOf(division).map(({ rank, player, wins, losses, spread }) => {
    return { rank, player: player.name, wins, losses, spread };
  });
  if (options.json) return printJson(table);
  const rows = table.map(({ rank, player, wins, losses, spread }) => [
    rank,
    player,
    wins,
    losses,
    spread > 0 ? `+${spread}` : spread,
  ]);
  print(formatTable([['', 'Player', 'Won', 'Lost', 'Spread'], ...rows], 'rlrrr'));
}

export function pair(file: string, options: PairOptions): void {
  const { system, rounds, prizes } = options;
  const division = {
    ...readDivision(file, options),
    prizes,
    schedule: Array.from({ length: rounds ?? 0 }, () => system),
  };
  const round = division.rounds.length + 1;
  if (rounds !== undefined && round > rounds) {
    const message = `${printable(file)} has ${counted(round - 1, 'round')} already, and --rounds is ${rounds}`;
    throw new InputError('all-rounds-paired', message, { rounds });
  }
  const awaited = awaitedResults(division).length;
  if (awaited > 0 && system !== 'round-robin') notice(`paired without ${counted(awaited, 'result')} still to come`);
  const names = new Map(division.players.map(({ id, name }) => [id, name]));
  const { pairs, byes } = pairNextRound(division, system);
  const pairings = pairs.map((players) => players.map((id) => names.get(id) ?? ''));
  const bye = names.get(byes[0]) ?? null;
  if (options.json) return printJson({ round, pairings, bye });
  print(`Round ${round}`);
  print(formatTable([['Table', 'Starts', 'Replies'], ...pairings.map((players, at) => [at + 1, ...players])], 'rll'));
  if (bye !== null) print(`Bye: ${bye}`);
}
