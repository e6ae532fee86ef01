/** What happens in a game that has started. The rules judge it; these functions add the bag, the time and the turn. */
import { parseMove } from '../../formats/notation.ts';
import { hasWord, type Lexicon } from '../../lexicon/lexicon.ts';
import { bagRandom } from '../../online/fair-bag.ts';
import type { MoveRequest } from '../../online/games.ts';
import { LIMITS } from '../../online/limits.ts';
import { InputError } from '../../rules/errors.ts';
import { gameState } from '../../rules/game-state.ts';
import type { Game } from '../../rules/game.ts';
import { acceptEvent, advance } from '../../rules/outcomes.ts';
import { spellWord } from '../../rules/tile-text.ts';
import { act, type Action, checkTime, startGame } from '../../rules/referee.ts';
import { apiError } from '../api-error.ts';
import { deadlineOf, gameToActIn } from './clocks.ts';
import { advanced, checkPlaying, playerSeat, type Room, takebacksOf } from '../store/room.ts';
import type { RoomStore } from '../store/room-store.ts';

export function deal(room: Room): Room {
  return advanced(room, startGame(room.game, { random: bagRandom(room.seed, 0, 0), now: Date.now() }));
}

/** The room with the mover's time-out recorded, or an unanswered out-play accepted, if the time has come. */
export function expire(room: Room, now: number): Room {
  if (now >= (deadlineOf(room) ?? Infinity)) return advanced(room, checkTime(gameToActIn(room, now), now));
  const state = gameState(room.game);
  if (now < (room.acceptAt ?? Infinity) || state.phase !== 'out-play') return room;
  return advanced(room, advance(gameToActIn(room, now), [{ ...acceptEvent(state), at: now }]));
}

export function actionOf(game: Game, move: MoveRequest['move']): Action {
  if (typeof move !== 'string') return move;
  const kind = (['challenge', 'accept', 'resign', 'pass'] as const).find((word) => word === move.trim().toLowerCase());
  return kind ? { kind } : parseMove(gameState(game).board, move);
}

export const requestOf = (move: MoveRequest['move']): string =>
  typeof move === 'string' ? move.trim() : JSON.stringify(move);

/** The room after a seat's move, made before the deadline. The word list is opened only if a word has to be judged. */
export function withMove(
  rooms: RoomStore,
  room: Room,
  seat: number,
  move: MoveRequest['move'],
  now: number,
  thinkingMs = 0,
): Room {
  const game = gameToActIn(room, now, thinkingMs);
  const resigns = typeof move === 'string' ? move.trim().toLowerCase() === 'resign' : move.kind === 'resign';
  if (!resigns && seat !== room.standing.mover) throw apiError('not-your-turn', 'it is not your turn');
  if (!resigns && room.turn >= LIMITS.turnsPerGame) {
    const limit = LIMITS.turnsPerGame;
    throw new InputError('game-too-long', `a game has at most ${limit} turns: it can only be resigned now`, { limit });
  }
  let lexicon: Lexicon | undefined;
  const after = act(game, seat, actionOf(game, move), {
    isWord: (letters) =>
      hasWord((lexicon ??= rooms.wordLists.forGame(game).lexicon), letters) ||
      room.offers.allowedWords.includes(spellWord(game.tileSet, letters)),
    random: bagRandom(room.seed, takebacksOf(room).length, game.events.length),
    now,
  });
  return advanced(room, after, { seat, request: requestOf(move) });
}

interface TurnRequest {
  readonly turn: number;
  /** Whether the step that followed `turn` was this very request. */
  isDone(step: Room['steps'][number], seat: number): boolean;
  apply(room: Room, seat: number, now: number): Room;
}

/** Does what a player asked for at a certain turn, once, and only if the game is still at that turn. */
export async function atTurn(rooms: RoomStore, id: string, user: string, request: TurnRequest): Promise<Room> {
  let late = false;
  const after = await rooms.change(id, user, (room) => {
    const seat = playerSeat(room, user);
    const step = room.steps.at(request.turn + 1);
    if (step && request.isDone(step, seat)) return room;
    checkPlaying(room);
    if (request.turn !== room.turn) {
      throw apiError('stale-turn', `the game is at turn ${room.turn}, not ${request.turn}`, { turn: room.turn });
    }
    const now = Date.now();
    const timed = expire(room, now);
    late = timed !== room;
    return late ? timed : request.apply(room, seat, now);
  });
  if (late) throw apiError('out-of-time', 'the time ran out first');
  return after;
}

export function move(rooms: RoomStore, id: string, user: string, { turn, move }: MoveRequest): Promise<Room> {
  return atTurn(rooms, id, user, {
    turn,
    // Were the seat not compared, a player could guess at another's exchange and be told when right.
    isDone: (step, seat) => step.seat === seat && step.request === requestOf(move),
    apply: (room, seat, now) => withMove(rooms, room, seat, move, now),
  });
}
