import { runBench } from '../../engine/bench.ts';
import { parseCgp } from '../../formats/cgp.ts';
import { openEngine } from '../../node/engines.ts';
import { openLayout } from '../../node/equipment.ts';
import { atPlace } from '../../rules/errors.ts';
import { formatTable, print, printJson } from '../output.ts';
import { openChosenLexicon } from '../open-lexicon.ts';
import { type PositionOptions, readPositionLines } from './positions.ts';

export async function bench(options: PositionOptions & { readonly games: number }): Promise<void> {
  const engine = openEngine(await openChosenLexicon(options), options);
  const { tileSet } = engine.lexicon;
  const layout = openLayout(options.board ?? 'standard');
  const lines = options.file === undefined ? undefined : readPositionLines(options.file, options.encoding);
  const positions = lines?.map(({ text, place }) =>
    atPlace(place, () => parseCgp(text, { defaultTileSet: tileSet, layout })),
  );
  const result = runBench(engine, { games: options.games, seed: options.seed, layout, positions });
  if (options.json) return printJson(result);
  const rows = [
    ['Static self-play', result.staticGamesPerSecond, 'games a second'],
    ['All plays', result.allMovesPerSecond, 'positions a second'],
    ['Two-ply rollouts', result.rolloutsPerSecond, 'a second'],
    ['Signature', result.signature],
  ];
  print(formatTable(rows, 'lrl'));
}
