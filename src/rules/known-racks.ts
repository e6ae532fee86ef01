import { InputError } from './errors.ts';
import { bagSize, type Position, tilesNotSeen } from './position.ts';
import { RACK_SIZE } from './tiles.ts';

/** The position with the mover's rack in it. A missing rack follows from the board only when every other tile is placed. */
export function withMoversRack<P extends Position>(position: P): P {
  const [rack, ...others] = position.racks;
  if (rack.length > 0) return position;
  const rest = tilesNotSeen(position.board, others.flat());
  if (bagSize(position) === 0 && rest.length === 0)
    throw new InputError('game-over', 'the game is over: the mover has no tiles');
  if (bagSize(position) > 0 || rest.length > RACK_SIZE || others.some((other) => other.length === 0)) {
    throw new InputError('rack-unknown', "the mover's rack is not given: write it after the board, as in AEINRST/");
  }
  return { ...position, racks: [rest, ...others] };
}
