/** A match's results as a file: a line of JSON that says what is played, and then one for each pair, added as it ends. */
import { appendFileSync, existsSync } from 'node:fs';
import { z } from 'zod';
import type { PairResult } from '../../engine/arena/results.ts';
import { decodeText } from '../../formats/text/decode.ts';
import { parseJson } from '../../formats/text/json.ts';
import { splitLines } from '../../formats/text/lines.ts';
import { errorMaker, printable } from '../../rules/errors.ts';
import { sameData } from '../../rules/same-data.ts';
import { accessing, parseFile, writeAtomically } from '../files.ts';

const FORMAT = 'rackful match';
const VERSION = 1;
const MAX_BYTES = 2 ** 30;

const both = z.array(z.number()).length(2);
const PAIR = z.object({
  pair: z.int().nonnegative(),
  games: z.array(z.object({ scores: both, seconds: both, turns: both, luck: z.number().optional() })).length(2),
});
const HEADING = z.object({
  format: z.literal(FORMAT),
  version: z.int(),
  players: z.array(z.string()).length(2),
  /** Files hold the same match if these are equal. */
  terms: z.unknown(),
});

export type Heading = Pick<z.infer<typeof HEADING>, 'players' | 'terms'>;

export interface MatchLog {
  readonly heading: Heading;
  /** In order, each once. */
  readonly pairs: readonly PairResult[];
}

const badLog = errorMaker('bad-match-log');

function inOrder(pairs: readonly PairResult[]): PairResult[] {
  return [...new Map(pairs.map((result) => [result.pair, result])).values()].sort((a, b) => a.pair - b.pair);
}

/** A last line that was cut short, as by a crash, is left out. */
function readLog(path: string): MatchLog {
  return parseFile(path, MAX_BYTES, (bytes) => {
    const lines = splitLines(decodeText(bytes));
    const heading = HEADING.safeParse(parseJson(lines[0] ?? '')).data;
    if (!heading) throw badLog('this is not a file of match results');
    if (heading.version > VERSION) throw badLog('these results come from a later release');
    const last = lines.findLastIndex((line) => line.trim() !== '');
    const pairs = lines.flatMap((line, index) => {
      const result = index === 0 ? undefined : PAIR.safeParse(parseJson(line)).data;
      if (result || index === 0 || index >= last || line.trim() === '') return result ? [result] : [];
      throw badLog(`line ${index + 1} is not the result of a pair`);
    });
    return { heading, pairs: inOrder(pairs) };
  });
}

const linesOf = (values: readonly unknown[]): string => values.map((value) => `${JSON.stringify(value)}\n`).join('');

/** The rules in the heading of a log, if there is one. */
export function loggedRules(path: string): object | undefined {
  const terms = existsSync(path) ? readLog(path).heading.terms : undefined;
  return z.object({ rules: z.looseObject({}) }).safeParse(terms).data?.rules;
}

/** Starts a log, or takes up one of the same match, and gives the pairs that it holds. */
export function openLog(path: string, heading: Heading): readonly PairResult[] {
  const old = existsSync(path) ? readLog(path) : undefined;
  if (old && !sameData(old.heading.terms, JSON.parse(JSON.stringify(heading.terms)))) {
    throw badLog(`${printable(path)} holds another match: give the same players, settings and seed, or another file`);
  }
  writeAtomically(path, linesOf([{ format: FORMAT, version: VERSION, ...heading }, ...(old?.pairs ?? [])]));
  return old?.pairs ?? [];
}

export function addToLog(path: string, pairs: readonly PairResult[]): void {
  accessing('write', path, () => appendFileSync(path, linesOf(pairs)));
}

export function mergeLogs(paths: readonly string[]): MatchLog {
  const logs = paths.map(readLog);
  const stranger = logs.findIndex(({ heading }) => !sameData(heading.terms, logs[0].heading.terms));
  if (stranger >= 0) throw badLog(`${printable(paths[stranger])} holds another match than ${printable(paths[0])}`);
  return { heading: logs[0].heading, pairs: inOrder(logs.flatMap(({ pairs }) => pairs)) };
}
