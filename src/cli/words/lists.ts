import { formatKwg } from '../../formats/kwg/kwg.ts';
import { formatWordList } from '../../formats/word-list/word-list.ts';
import { wordsOnlyIn } from '../../lexicon/compare.ts';
import { countWords } from '../../lexicon/graph.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { writeAtomically } from '../../node/files.ts';
import { LEXICON_SOURCES } from '../../node/lexicon/sources.ts';
import { listLexicons, storedPath } from '../../node/lexicon/store.ts';
import { printable } from '../../rules/errors.ts';
import type { CommonOptions } from '../options.ts';
import { counted, formatTable, notice, print, printJson } from '../output.ts';
import { openBeside, openChosenLexicon } from '../open-lexicon.ts';

export function runList({ json }: CommonOptions): void {
  const lists = listLexicons((_, error) => notice(error.message)).map((list) => {
    const { name, tileSet, words, definitions, builtIn, source, licence } = list;
    return { name, tiles: tileSet.name, words, definitions, builtIn, source, licence };
  });
  if (json) return printJson(lists);
  const rows = lists.map(({ name, tiles, words, builtIn, source, licence }) => {
    const origin = [builtIn && 'built in, unofficial', source, licence].filter(Boolean).join('; ');
    return [name, tiles, words.toLocaleString('en'), origin].map(printable);
  });
  print(formatTable([['Name', 'Tiles', 'Words', 'Source'], ...rows], 'llrl'));
  const missing = Object.keys(LEXICON_SOURCES).filter((name) => !storedPath(name));
  if (missing.length > 0 && process.stdout.isTTY) print(`\n'rackful lexicon add' can get: ${missing.join(', ')}`);
}

export async function runCompare(firstName: string, secondName: string, options: CommonOptions): Promise<void> {
  const first = await openChosenLexicon({ lexicon: firstName, tiles: options.tiles }, options);
  const second = await openBeside(first, secondName, options);
  const side = (name: string, lexicon: Lexicon, other: Lexicon): { name: string; only: string[] } => ({
    name,
    only: formatWordList(wordsOnlyIn(lexicon, other)).split('\n').slice(0, -1),
  });
  const sides = [side(firstName, first, second), side(secondName, second, first)];
  const shared = countWords(first.graph) - sides[0].only.length;
  if (options.json) return printJson({ shared, first: sides[0], second: sides[1] });
  for (const { name, only } of sides) {
    print([`# ${counted(only.length, 'word')} only in ${printable(name)}`, ...only].join('\n'));
  }
  print(`# ${counted(shared, 'word')} in both`);
}

export async function runExport(name: string, file: string | undefined, options: CommonOptions): Promise<void> {
  const lexicon = await openChosenLexicon({ lexicon: name, tiles: options.tiles }, options);
  if (file === undefined || file === '-') process.stdout.write(formatWordList(lexicon));
  else writeAtomically(file, /\.kwg$/i.test(file) ? formatKwg(lexicon) : formatWordList(lexicon));
}
