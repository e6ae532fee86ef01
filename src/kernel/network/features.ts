// Turns a move into the network's inputs, and the network's outputs into a forecast.
import { contacts, laneCount, MAX_BOARD_BYTES, placeTiles, restoreBoard, saveBoard } from '../core/board';
import { Leaves } from '../core/leaves';
import { Move } from '../core/move';
import { scaleOfOdds, tempo } from '../core/odds';
import { tilesIn } from '../core/rack';
import { POINT } from '../core/tiles';
import { bagCount, mover, Seat } from '../game';
import { encodeSpans, encodeSquares, weighLetters } from './board-features';
import { encodeEndgame, prepareEndgameFeatures } from './endgame-features';
import {
  addBetween,
  BAG_CLASSES,
  BAG_SHARE,
  BAG_SIZES,
  CHANCE,
  clearInputs,
  dampBoardInputs,
  inputs,
  IS_EXCHANGE,
  LEAD,
  LEAVE_VALUE,
} from './inputs';
import { LetterHabits } from './network';
import { countUnseen, encodeDraw, encodeLeave } from './rack-features';

/** The first output is a correction to the final lead, in these many points. */
export const POINTS_PER_OUTPUT: f32 = 10;
/** Each size of bag up to this has an input of its own. */
const SMALL_BAG = 14;

const BOARD_BEFORE = memory.data(MAX_BOARD_BYTES, 64);
let othersLeave = 0;

/** For the move last encoded: the mover's final lead by score and leave alone, and the scale of its odds. */
export let staticLead: f32 = 0;
export let staticScale: f32 = 1;

/**
 * Prepares to encode the mover's moves. The mover's rack must be the current one, and is again afterwards. What the
 * other player's leave is worth is hidden from a player, who passes 0, but not from a rollout.
 */
export function prepareFeatures(habits: LetterHabits, othersLeaveValue: i32): void {
  othersLeave = othersLeaveValue;
  if (bagCount() === 0) return prepareEndgameFeatures();
  countUnseen();
  weighLetters(habits);
  saveBoard(BOARD_BEFORE);
}

/** Sets `inputs`, `staticLead` and `staticScale`. The move must not end the game. */
export function encodeMove(move: Move, leaves: Leaves): void {
  const other = Seat.at(mover ^ 1);
  const lead = f32(Seat.at(mover).score - other.score);
  const leave = tilesIn(move.kept);
  const kept = popcnt<i32>(move.kept);
  const draws = min<i32>(move.count, bagCount());
  const bagAfter = bagCount() - (move.isPlay ? draws : 0);
  clearInputs();
  encodeLeave(leave, kept);
  staticScale = scaleOfOdds(bagAfter);
  if (bagCount() === 0) {
    staticLead = lead + f32(encodeEndgame(move));
    return;
  }

  staticLead = lead + f32(move.equity - othersLeave) / f32(POINT) - tempo(bagAfter);
  inputs[LEAD] = min<f32>(max<f32>(staticLead / 100, -3), 3);
  inputs[CHANCE] = 4 * logistic(staticLead / staticScale) - 2;
  inputs[BAG_SHARE] = min<f32>(f32(bagAfter) / 50, 4);
  inputs[IS_EXCHANGE] = move.isPlay ? 0 : 1;
  inputs[LEAVE_VALUE] = (f32(move.equity) / f32(POINT) - f32(move.score)) / 15;
  const beyondSmall = f32(max(bagAfter - SMALL_BAG, 0));
  addBetween(BAG_SIZES, BAG_CLASSES, f32(min(bagAfter, SMALL_BAG)) + 0.6 * sqrt(beyondSmall), 1);
  encodeDraw(leaves, leave, kept, draws);

  if (move.isPlay) placeTiles(move.firstSquare, move.tiles, move.count);
  for (let lane = 0; lane < laneCount; lane++) {
    if (contacts[lane] === 0) continue;
    encodeSpans(lane);
    encodeSquares(lane);
  }
  dampBoardInputs();
  if (move.isPlay) restoreBoard(BOARD_BEFORE);
}

function logistic(x: f32): f32 {
  return 1 / (1 + Mathf.exp(-x));
}

export function forecastLead(firstOutput: f32): f32 {
  return staticLead + POINTS_PER_OUTPUT * firstOutput;
}

/** The second output says how much more or less than usual is still to be decided by luck. */
export function forecastScale(secondOutput: f32): f32 {
  return staticScale * Mathf.exp(min<f32>(max<f32>(secondOutput, -2), 2));
}

export function forecastChance(firstOutput: f32, secondOutput: f32): f32 {
  return logistic(forecastLead(firstOutput) / forecastScale(secondOutput));
}
