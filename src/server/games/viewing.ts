import { admitStranger } from '../accounts/registration.ts';
import { sameSecret } from '../secrets.ts';
import type { Room } from '../store/online-game.ts';
import type { Rooms } from '../store/game-store.ts';
import { checkMayView } from './views.ts';

/** The room, if this user or this stranger may look at it. On a closed server a stranger needs the game's invite. */
export async function roomToView(rooms: Rooms, id: string, user?: string, invite?: string): Promise<Room> {
  const room = await rooms.read(id);
  if (user === undefined && !sameSecret(invite ?? '', room.invite)) await admitStranger(rooms.database.db);
  checkMayView(room, user, invite);
  return room;
}
