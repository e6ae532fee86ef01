/** Why a link cannot be written or read. */
import { InputError } from '../../rules/errors.ts';

export function tooLong(): InputError {
  return new InputError('link-too-long', 'this game no longer fits in a link');
}

export function noGame(): InputError {
  return new InputError('link-no-game', 'there is no game in this. Copy the whole link, with the part after the #');
}

export function cutShort(): InputError {
  return new InputError('link-cut-short', 'this link is cut short. Copy all of it, or ask for it again');
}

export function damaged(): InputError {
  return new InputError('link-damaged', 'this link was changed on its way and cannot be read. Ask for it again');
}

export function laterVersion(): InputError {
  const message = 'this link was made by a later release of Rackful. Update the app, then open the link again';
  return new InputError('link-later-version', message);
}

/** The referee's own reason is left out, as it could name the tiles on a rack. */
export function illegalMove(number: number): InputError {
  return new InputError('link-illegal-move', `move ${number} in this link is against the rules`, { number });
}
