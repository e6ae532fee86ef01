/** Players who fall short the way people do: they know fewer words, and overlook plays, long ones most of all. */
import type { Vocabulary } from '../lexicon/everyday.ts';
import { hasWord } from '../lexicon/lexicon.ts';
import { type Move, PASS } from '../rules/move.ts';
import type { Position } from '../rules/position.ts';
import { mixBits } from '../rules/random.ts';
import { wordsMade } from '../rules/scoring.ts';
import type { Tile } from '../rules/tiles.ts';
import type { Engine } from './engine.ts';

export interface Skill {
  readonly vocabulary: Vocabulary;
  /** Words this short are known whether or not they are everyday ones, as they are to anyone who has studied. */
  readonly studiedLength: number;
  /** In a language with no everyday vocabulary: the share of words known, which falls by this factor with each tile. */
  readonly recall: number;
  /** By number of tiles: the chance of seeing that some tiles of the rack go together. */
  readonly anagramSkill: readonly number[];
  /** The chance of spotting where they go, which is paid again for each cross-word. */
  readonly placementSkill: number;
  /** How much the tiles kept count, from 0 to 1. */
  readonly leaveWeight: number;
}

type WordTest = (tiles: readonly Tile[]) => boolean;

/** A number from 0 to 1 that depends only on `parts`. */
function chanceOf(...parts: number[]): number {
  return parts.reduce((bits, part) => mixBits(bits + part + 0x9e3779b9), 0) / 2 ** 32;
}

async function wordsKnown(engine: Engine, { vocabulary, studiedLength, recall }: Skill): Promise<WordTest> {
  const everyday = await engine.models.everydayWords(vocabulary);
  const isFamiliar: WordTest = everyday
    ? (tiles) => hasWord(everyday, tiles)
    : (tiles) => chanceOf(...tiles) < recall ** (tiles.length - 1);
  return (tiles) => tiles.length <= studiedLength || isFamiliar(tiles);
}

/** The best move that this player notices. One who notices no play looks again, and one who knows none exchanges. */
export async function humanlikeMove(
  engine: Engine,
  position: Position,
  skill: Skill,
  seed: number,
  isAcceptable: (move: Move) => boolean,
): Promise<Move> {
  const { anagramSkill, placementSkill, leaveWeight } = skill;
  const knows = await wordsKnown(engine, skill);
  const list = engine.allMoves(position);
  const order = list.best((index) => list.score(index) + leaveWeight * (list.equity(index) - list.score(index)));

  for (const careful of [false, true]) {
    for (const index of order) {
      if (!list.isPlay(index)) {
        if (!careful && leaveWeight >= 0.5) return list.at(index).move;
        continue;
      }
      const luck = chanceOf(seed, index, 1);
      if (!careful && (luck > placementSkill || chanceOf(seed, list.kept(index)) > anagramSkill[list.tileCount(index)]))
        continue;
      const { move } = list.at(index);
      const words = wordsMade(position.board, move);
      if (!careful && luck > placementSkill ** words.length) continue;
      if (words.every(knows) && isAcceptable(move)) return move;
    }
  }
  const [exchange] = list.best((index) => (list.isPlay(index) ? -Infinity : list.equity(index)), 1);
  return exchange === undefined ? PASS : list.at(exchange).move;
}
