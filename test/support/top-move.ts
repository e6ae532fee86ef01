import type { Engine } from '../../src/engine/engine.ts';
import { parseCgp } from '../../src/formats/cgp.ts';
import { formatMove } from '../../src/formats/notation.ts';
import { openEngine } from '../../src/node/engines.ts';
import { openLexicon } from '../../src/node/lexicon/open.ts';

let engine: Promise<Engine> | undefined;

/** The highest-scoring move in an online game's English position, as text. */
export async function topMove({ cgp }: { readonly cgp: string }): Promise<string> {
  engine ??= openLexicon().then(openEngine);
  const position = parseCgp(cgp);
  return formatMove(position.board, (await engine).bestMoves(position, 1, 0)[0].move);
}
