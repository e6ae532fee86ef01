/** Holds the opponent's latest moves to this device's word list. A link carries only their own list's verdicts. */
import { spellWord } from '../../rules/tile-text.ts';
import type { Tile } from '../../rules/tiles.ts';
import { type LinkGame, wordsJudged } from './link-game.ts';

export type ListJudge = (words: Tile[][]) => Promise<{ valid: readonly boolean[]; fingerprint: number }>;

export interface ListCheck {
  /** The two devices' lists do not have the same words. */
  readonly differs: boolean;
  /** They differ, and in a way that the seat has not yet moved with. */
  readonly newlyDiffers: boolean;
  /** Words that the opponent's device took, and this list lacks. */
  readonly lacking: readonly string[];
  /** Words that were challenged off the board, though this list has them all. */
  readonly removed: readonly string[];
}

/** Checks the moves since `seat` last moved, if there are any. */
export async function checkAgainstList(link: LinkGame, seat: number, judge: ListJudge): Promise<ListCheck | undefined> {
  const own = link.moves.findLastIndex((move) => move.seat === seat);
  const latest = link.moves.slice(own + 1);
  if (latest.length === 0) return undefined;
  const judged = wordsJudged(link).slice(own + 1);
  const verdicts = await Promise.all(judged.map((words) => judge(words)));
  const spelled = judged.map((words) => words.map((word) => spellWord(link.setup.tileSet, word)));
  const [ours, theirs] = [verdicts[0].fingerprint, latest[latest.length - 1].fingerprint];
  const theirsBefore = link.moves.slice(0, own + 1).findLast((move) => move.seat !== seat)?.fingerprint;
  return {
    differs: ours !== theirs,
    newlyDiffers: ours !== theirs && (theirs !== theirsBefore || ours !== link.moves[own].fingerprint),
    lacking: latest.flatMap(({ valid = true }, at) =>
      valid ? spelled[at].filter((_, index) => !verdicts[at].valid[index]) : [],
    ),
    removed: latest.flatMap(({ valid = true }, at) => (!valid && verdicts[at].valid.every(Boolean) ? spelled[at] : [])),
  };
}
