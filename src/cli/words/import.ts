import { parse } from 'node:path';
import { adviceOn, describeRejection } from '../../formats/word-list/report.ts';
import type { WordList } from '../../formats/word-list/word-list.ts';
import { openTileSet } from '../../node/equipment.ts';
import { importLexicon } from '../../node/lexicon/import.ts';
import { isBuiltIn, storedPath } from '../../node/lexicon/store.ts';
import { InputError, printable } from '../../rules/errors.ts';
import type { CommonOptions } from '../options.ts';
import { counted, notice, print, printJson } from '../output.ts';

interface ImportOptions extends CommonOptions {
  readonly tiles: string;
  readonly name?: string;
  readonly verbose?: boolean;
}

const REJECTIONS_SHOWN = 20;

export function runImport(file: string, given: string | undefined, options: ImportOptions): void {
  const name = options.name ?? given ?? nameFor(file);
  const replaced = storedPath(name) !== undefined;
  const list = importLexicon(file, name, openTileSet(options.tiles), options);
  const { lexicon, definitions, report } = list;
  const tiles = lexicon.tileSet.name;
  showRejections(list, options.verbose ? Infinity : REJECTIONS_SHOWN);
  for (const advice of adviceOn(report)) notice(advice);
  if (options.json) return printJson({ name, tiles, replaced, definitions: definitions.size, ...report });

  const facts = [`${counted(report.words, 'word')} for the ${printable(tiles)} tiles`];
  if (definitions.size > 0) facts.push(counted(definitions.size, 'definition'));
  if (report.duplicates > 0) facts.push(`${counted(report.duplicates, 'duplicate')} merged`);
  if (report.rejected > 0) facts.push(`${counted(report.rejected, 'entry', 'entries')} skipped`);
  print(`${replaced ? 'Replaced' : 'Imported'} ${name}: ${facts.join(', ')}.`);
  print(`Use it with --lexicon ${name}`);
}

function nameFor(file: string): string {
  const stem = parse(file).name.normalize('NFC');
  const name = (stem.match(/[\p{L}\p{N}][\p{L}\p{N}_.+-]*/gu) ?? []).join('-').slice(0, 50);
  if (name !== '' && !isBuiltIn(name)) return name;
  const problem = name === '' ? 'the list needs a name' : `${name} is the name of a built-in list`;
  throw new InputError('bad-lexicon-name', `${problem}: give one with --name`, { name });
}

function showRejections({ lexicon, report: { rejected, rejections } }: WordList, most: number): void {
  if (rejected === 0) return;
  const shown = rejections.slice(0, most);
  notice(`${counted(rejected, 'entry is not a word', 'entries are not words')}:`);
  for (const rejection of shown) notice(`  ${describeRejection(rejection, lexicon.tileSet)}`);
  const more = shown.length < rejections.length ? ' (--verbose shows up to 1,000)' : '';
  if (rejected > shown.length) notice(`  and ${counted(rejected - shown.length, 'other')}${more}`);
}
