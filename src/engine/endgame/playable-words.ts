/** Prunes a lexicon to the words that an endgame's tiles can still make. The plays stay the same, and are found sooner. */
import { buildGraph } from '../../lexicon/build-graph.ts';
import { type Edge, edgeFrom, endsWord, forEachEdge, makeEdge, NO_EDGE, targetOf } from '../../lexicon/graph.ts';
import { type Board, EMPTY } from '../../rules/board.ts';
import { BLANK, letterOf, type Tile } from '../../rules/tiles.ts';
import { buildGaddag, type Gaddag } from '../gaddag.ts';

/** Past this many steps so much can be played that pruning would cost more than it saves. */
const MAX_STEPS = 400_000;
const SEPARATOR = 0;

function lanesOf({ layout: { size }, squares }: Board): Tile[][] {
  const lane = (first: number, step: number): Tile[] =>
    Array.from({ length: size }, (_, at) => letterOf(squares[first + at * step]));
  return Array.from({ length: size }, (_, line) => [lane(line * size, 1), lane(line, size)]).flat();
}

/**
 * A GADDAG of every word that fits a lane with the help of these tiles, whatever it would cross; or nothing if there
 * are too many. Words are grown outwards from each run of tiles, and from the end of one empty lane.
 */
export function playableWords(gaddag: Gaddag, board: Board, tiles: readonly Tile[]): Gaddag | undefined {
  const held = new Int32Array(board.tileSet.tiles.length);
  for (const tile of tiles) held[tile]++;
  const word = new Uint8Array(board.layout.size);
  const letters: number[] = [];
  let steps = 0;
  let lane: readonly Tile[] = [];
  let anchor = 0;

  /** Fills the square `at`, which lies before `first` on the way out and after the anchor on the way back. */
  function fill(edge: Edge, first: number, at: number): void {
    if (at < 0 || at >= lane.length || ++steps > MAX_STEPS) return;
    if (lane[at] !== EMPTY) return arrive(lane[at], edgeFrom(gaddag, targetOf(edge), lane[at]), first, at);
    // A word that reached an earlier run of tiles has been found from there.
    if (at <= anchor && lane[at - 1]) return;
    forEachEdge(gaddag, targetOf(edge), (letter, next) => {
      const tile = held[letter] > 0 ? letter : BLANK;
      if (letter === SEPARATOR || held[tile] === 0) return;
      held[tile]--;
      arrive(letter, next, first, at);
      held[tile]++;
    });
  }

  function arrive(letter: Tile, edge: Edge, before: number, at: number): void {
    if (edge === NO_EDGE) return;
    word[at] = letter;
    const [first, last] = [Math.min(before, at), Math.max(at, anchor)];
    if (endsWord(edge) && !lane[first - 1] && !lane[last + 1]) letters.push(...word.subarray(first, last + 1), 0);
    if (at > anchor) return fill(edge, first, at + 1);
    fill(edge, first, at - 1);
    if (!lane[at - 1]) fill(edgeFrom(gaddag, targetOf(edge), SEPARATOR), first, anchor + 1);
  }

  const root = makeEdge(gaddag.root, false);
  for (lane of lanesOf(board)) {
    for (anchor = 0; anchor < lane.length; anchor++) if (lane[anchor] && !lane[anchor + 1]) fill(root, anchor, anchor);
  }
  lane = lane.map(() => EMPTY);
  anchor = lane.length - 1;
  fill(root, anchor, anchor);
  if (steps > MAX_STEPS || letters.length === 0) return undefined;
  return buildGaddag(buildGraph(Uint8Array.from(letters), held.length - 1));
}
