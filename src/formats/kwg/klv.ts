/** KLV and KLV2 leave tables: a count of KWG nodes, the nodes, a count of values, and a value for each key in order. */
import { buildGraph } from '../../lexicon/build-graph.ts';
import {
  countLeaves,
  emptyLeaves,
  leaveNumber,
  leaveNumberSteps,
  type Leaves,
  MAX_LEAVE_ENTRIES,
  UNITS_PER_POINT,
} from '../../lexicon/leaves.ts';
import { atPlace, errorMaker } from '../../rules/errors.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { RACK_SIZE, type Tile } from '../../rules/tiles.ts';
import { countKwgKeys, forEachKwgKey, kwgNodesOf, readKwgNodes } from './nodes.ts';

const LONGEST_LEAVE = RACK_SIZE - 1;
const LARGEST_VALUE = 500;

export const badLeaves = errorMaker('bad-leaves', 'these are not usable leave values: ');

/** Reads either kind. Only the length tells KLV's 16-bit values, in 256ths of a point, from KLV2's floats. */
export function parseKlv(bytes: Uint8Array, tileSet: TileSet): Leaves {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const nodesEnd = bytes.length < 8 ? Infinity : 4 + 4 * view.getUint32(0, true);
  if (nodesEnd + 4 > bytes.length) throw badLeaves('the file is cut short, or is not a KLV file');
  const count = view.getUint32(nodesEnd, true);
  const valueBytes = bytes.length - nodesEnd - 4;
  if (valueBytes !== 2 * count && valueBytes !== 4 * count) {
    throw badLeaves(`${count} values should follow byte ${nodesEnd + 4}, but ${valueBytes} bytes do`);
  }
  const nodes = atPlace('leave values', () => readKwgNodes(bytes.subarray(4, nodesEnd)));
  const keys = atPlace('leave values', () => countKwgKeys(nodes));
  if (keys !== count) throw badLeaves(`there are ${keys} leaves but ${count} values`);

  const kinds = tileSet.tiles.length;
  let order = 0;
  let highestTile = 0;
  forEachKwgKey(nodes, (tiles, length) => {
    order = Math.max(order, Math.min(length, LONGEST_LEAVE));
    highestTile = Math.max(highestTile, tiles[length - 1]);
    if (length > 1 && tiles.subarray(1, length).some((tile, at) => tile < tiles[at]))
      throw badLeaves('a leave is not sorted');
  });
  const lastInBag = tileSet.tiles.findLastIndex((tile) => tile.count > 0);
  if (highestTile >= kinds || highestTile < lastInBag) {
    throw badLeaves(`they are for ${highestTile} letters, and the ${tileSet.name} set has ${kinds - 1}`);
  }
  if (countLeaves(kinds, order) > MAX_LEAVE_ENTRIES)
    throw badLeaves(`a full table for ${kinds - 1} letters is too large`);

  const leaves = emptyLeaves(tileSet, order, false);
  const steps = leaveNumberSteps(kinds);
  let index = 0;
  forEachKwgKey(nodes, (tiles, length) => {
    const at = nodesEnd + 4 + (index++ * valueBytes) / count;
    const value = valueBytes === 4 * count ? view.getFloat32(at, true) : view.getInt16(at, true) / 256;
    if (!(Math.abs(value) <= LARGEST_VALUE)) throw badLeaves(`value ${index} is ${value}`);
    if (length <= order) leaves.values[leaveNumber(steps, tiles, length)] = Math.round(value * UNITS_PER_POINT);
  });
  return leaves;
}

/** Writes KLV2: the worth of every leave that the tile set allows. */
export function formatKlv(leaves: Leaves, tileSet: TileSet): Uint8Array {
  const kinds = tileSet.tiles.length;
  if (countLeaves(kinds, LONGEST_LEAVE) > MAX_LEAVE_ENTRIES)
    throw badLeaves(`a full table for ${kinds - 1} letters is too large`);
  const steps = leaveNumberSteps(kinds);
  const keys: number[] = [];
  const values: number[] = [];
  // `parts` holds the number and the size of each subset of `leave`.
  const extend = (leave: readonly Tile[], parts: readonly (readonly [number, number])[], worth: number): void => {
    for (let tile = leave.at(-1) ?? 0; tile < kinds && leave.length < LONGEST_LEAVE; tile++) {
      if (leave.filter((other) => other === tile).length >= tileSet.tiles[tile].count) continue;
      const added = parts.map(([number, size]) => [number + steps[size * 64 + tile], size + 1] as const);
      const entries = added.map(([number, size]) => (size <= leaves.order ? leaves.values[number] : 0));
      const total = leaves.additive ? entries.reduce((sum, entry) => sum + entry, worth) : entries[entries.length - 1];
      keys.push(...leave.map((kept) => kept + 1), tile + 1, 0);
      values.push(total / UNITS_PER_POINT);
      extend([...leave, tile], leave.length + 1 < LONGEST_LEAVE ? [...parts, ...added] : [], total);
    }
  };
  extend([], [[0, 0]], 0);

  const nodes = kwgNodesOf(buildGraph(Uint8Array.from(keys), kinds), 0);
  const cells = new Uint32Array(2 + nodes.length + values.length);
  cells[0] = nodes.length;
  cells.set(nodes, 1);
  cells[1 + nodes.length] = values.length;
  new Float32Array(cells.buffer).set(values, 2 + nodes.length);
  return new Uint8Array(cells.buffer);
}
