import { randomInt } from 'node:crypto';
import { masterGame } from '../../duplicate/master-game.ts';
import { boardAfter, dailySeed, positionOf } from '../../duplicate/round.ts';
import { formatCgp, operationsOf } from '../../formats/cgp.ts';
import { formatMove } from '../../formats/notation.ts';
import { openEngine } from '../../node/engines.ts';
import { openLayout } from '../../node/equipment.ts';
import { emptyBoard } from '../../rules/board.ts';
import { seededRandom } from '../../rules/random.ts';
import { formatTiles } from '../../rules/tile-text.ts';
import { subtractTiles } from '../../rules/tiles.ts';
import { openChosenLexicon } from '../open-lexicon.ts';
import type { CommonOptions } from '../options.ts';
import { formatTable, print, printJson } from '../output.ts';

export interface DuplicateOptions extends CommonOptions {
  readonly daily?: boolean;
}

export async function duplicate(options: DuplicateOptions): Promise<void> {
  const lexicon = await openChosenLexicon(options);
  const { tileSet } = lexicon;
  const layout = openLayout(options.board ?? 'standard');
  const seed = options.daily ? dailySeed(new Date().toISOString().slice(0, 10)) : (options.seed ?? randomInt(1e9));
  const master = masterGame(openEngine(lexicon), layout, seededRandom(seed));
  let total = 0;
  const rounds = master.map(({ rack, kept, redrawn, play, score }, index) => {
    const board = boardAfter(emptyBoard(layout, tileSet), master.slice(0, index));
    const cgp = formatCgp({ ...positionOf(board, rack), scores: [total, 0], operations: operationsOf(lexicon.name) });
    const parts = [kept, subtractTiles(rack, kept).rest].filter((tiles) => tiles.length > 0);
    const draw = (redrawn ? '-' : '') + parts.map((tiles) => formatTiles(tileSet, tiles)).join('+');
    return { cgp, draw, move: formatMove(board, play, options), score, total: (total += score) };
  });
  if (options.json) return printJson({ seed, rounds, total });
  const rows = rounds.map(({ draw, move, score, total }, index) => [index + 1, draw, move, score, total]);
  print(formatTable([['', 'Draw', 'Top play', 'Score', 'Total'], ...rows], 'rllrr'));
  print(`Seed ${seed}, in ${lexicon.name}`);
}
