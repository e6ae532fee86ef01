import { writeAtomically } from '../../node/files.ts';
import { printable } from '../../rules/errors.ts';
import { spellWord } from '../../rules/tile-text.ts';
import type { Tile } from '../../rules/tiles.ts';
import type { CommonOptions } from '../options.ts';
import { counted, formatTable, notice, print, printJson } from '../output.ts';
import { chosenSearch, openSearch, playWithProgress, type TopicOptions } from './topic.ts';

interface SearchOptions extends TopicOptions {
  readonly top?: number;
  readonly define?: boolean;
}

export async function runSearch(args: readonly string[], options: SearchOptions): Promise<void> {
  const words = await openSearch(options);
  const { tileSet } = words.lexicon;
  const ids = await words.find((await chosenSearch(words, args, options)).search);
  const labels = (hooks: readonly Tile[]): string[] => hooks.map((tile) => tileSet.tiles[tile].label);
  const found = [];
  for (const id of ids.slice(0, options.top)) {
    const { tiles, front, back, ...facts } = words.details(id);
    const hooks = { front: labels(front), back: labels(back) };
    const definition = options.define ? await words.gloss(tiles) : undefined;
    found.push({ word: spellWord(tileSet, tiles), hooks, ...facts, definition });
  }
  if (options.json) return printJson(found);
  if (ids.length === 0) return notice('No word meets every condition.');

  const joined = (hooks: string[]): string =>
    hooks.map((label) => (label.length > 1 ? `[${label}]` : label).toLowerCase()).join('');
  const rows = found.map(({ word, hooks, points, anagrams, probability, playability = '', definition = '' }) => [
    joined(hooks.front),
    word,
    joined(hooks.back),
    points,
    anagrams,
    probability,
    playability,
    printable(definition),
  ]);
  const heading = ['', 'Word', '', 'Points', 'Anagrams', 'Probability', found[0]?.playability ? 'Playability' : ''];
  print(formatTable([heading, ...rows], 'rllrrrrl'));
  if (process.stderr.isTTY) notice(counted(ids.length, 'word'));
}

export async function runPlayability(options: CommonOptions & { games: number; out?: string }): Promise<void> {
  const table = await playWithProgress(await openSearch(options), options.games);
  if (options.out !== undefined) writeAtomically(options.out, table.encode());
  const words = table.credits.reduce((count, credit) => count + Math.sign(credit), 0);
  if (options.json) printJson({ games: table.games, words });
  else print(`Playability rests on ${counted(table.games, 'game')}, in which ${counted(words, 'word')} came up.`);
}
