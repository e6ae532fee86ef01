/** Options that mean the same on every command that takes them. */
import { InvalidArgumentError, Option } from 'commander';
import { decoderFor } from '../formats/text/encodings.ts';

export interface CommonOptions {
  readonly lexicon?: string;
  readonly tiles?: string;
  readonly board?: string;
  readonly leaves?: string;
  readonly coordinates?: 'standard' | 'german';
  readonly encoding?: string;
  readonly column?: string;
  readonly json?: boolean;
  readonly seed?: number;
  readonly threads?: number;
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const number = /^-?\d[\d_]*$/.test(text) ? Number(text.replaceAll('_', '')) : Number.NaN;
    if (number >= least && number <= most) return number;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function positiveNumber(most: number): (text: string) => number {
  return (text) => {
    if (Number(text) > 0 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a number above 0 and at most ${most}.`);
  };
}

export const lexiconOption = (): Option =>
  new Option('--lexicon <name|file>', 'a built-in or imported list, or a word list or .kwg file');

export const tilesOption = (): Option =>
  new Option('--tiles <name|file>', "the tile set (default: the lexicon's, or english)");

export const boardOption = (): Option => new Option('--board <name|file>', 'standard (default), super, or a file');

export const leavesOption = (): Option => new Option('--leaves <file>', 'leave values from train, or a .klv2');

export const coordinatesOption = (): Option =>
  new Option('--coordinates <style>', 'german gives rows letters and columns numbers').choices(['standard', 'german']);

export const encodingOption = (): Option =>
  new Option('--encoding <name>', "a text file's encoding, such as windows-1250 (default: detected)").argParser(
    (name) => decoderFor(name).encoding,
  );

export const columnOption = (): Option =>
  new Option('--column <n|name|all>', 'where the words are, in a list that has more than a word on each line');

export const jsonOption = (): Option => new Option('--json', 'print one JSON value for each input');

export const seedOption = (): Option =>
  new Option('--seed <n>', 'the same seed and work give the same result').argParser(
    wholeNumber(0, Number.MAX_SAFE_INTEGER),
  );

export const threadsOption = (): Option =>
  new Option('--threads <n>', 'how many cores to use (default: all)').argParser(wholeNumber(1, 256));

export const gameNumberOption = (): Option =>
  new Option('--game-number <n>', 'which game to take from a file that holds several').argParser(wholeNumber(1, 1e6));

export const bracketsOption = (): Option =>
  new Option('--brackets', "with --to gcg, put Catalan's L·L, NY and QU in brackets, as MAGPIE needs");
