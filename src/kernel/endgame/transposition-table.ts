// The transposition table. What is proved of a position is kept apart from what a limited search made of it.
import { allocate } from '../core/memory';

export const UNBOUNDED = 1 << 29;

const PAIRS = 1 << 19;
const FINDING_BYTES = 32;

/** Bounds on the mover's gain in spread from a position to the end. */
@unmanaged
export class Finding {
  key: u64;
  lower: i32;
  upper: i32;
  likelyLower: i32;
  likelyUpper: i32;
  /** The signature of the move that last reached a target here. */
  move: u32;
  era: u16;
  /** That of the search behind the likely bounds. */
  budget: u8;
  /** The logarithm of the most positions that a search of it has taken. Of two findings the cheaper is replaced. */
  cost: u8;

  record(value: i32, reached: bool, proved: bool, budget: i32, positions: i32): void {
    this.cost = u8(max<i32>(this.cost, 32 - clz(positions)));
    if (proved) {
      if (reached) this.lower = max(this.lower, value);
      else this.upper = min(this.upper, value);
      return;
    }
    if (budget !== i32(this.budget) || (reached ? value > this.likelyUpper : value < this.likelyLower)) {
      this.likelyLower = -UNBOUNDED;
      this.likelyUpper = UNBOUNDED;
      this.budget = u8(budget);
    }
    if (reached) this.likelyLower = value;
    else this.likelyUpper = value;
  }
}

let table: usize = 0;
/** Findings from another era count as empty, which spares clearing the table. */
let era: u16 = 0;

export function forgetFindings(): void {
  if (table === 0) table = allocate(2 * PAIRS * FINDING_BYTES);
  if (++era !== 0) return;
  memory.fill(table, 0, 2 * PAIRS * FINDING_BYTES);
  era = 1;
}

function slotFor(key: u64, second: i32): Finding {
  return changetype<Finding>(table + usize(2 * (i32(key) & (PAIRS - 1)) + second) * FINDING_BYTES);
}

export function findingFor(key: u64): Finding | null {
  const finding = slotFor(key, i32(slotFor(key, 0).key !== key || slotFor(key, 0).era !== era));
  return finding.key === key && finding.era === era ? finding : null;
}

/** The position's finding, made if need be. */
export function claimFinding(key: u64): Finding {
  const known = findingFor(key);
  if (known !== null) return known;
  const first = slotFor(key, 0);
  const second = slotFor(key, 1);
  const finding = first.era !== era || (second.era === era && first.cost <= second.cost) ? first : second;
  finding.key = key;
  finding.era = era;
  finding.lower = finding.likelyLower = -UNBOUNDED;
  finding.upper = finding.likelyUpper = UNBOUNDED;
  finding.move = 0;
  finding.budget = finding.cost = 0;
  return finding;
}
