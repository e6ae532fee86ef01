/** What needs the consent of every person still playing: a takeback, or a word that the list lacks. The computer agrees. */
import { hasWord } from '../../lexicon/lexicon.ts';
import type { MoveRequest, TakebackRequest, WordRequest } from '../../online/games.ts';
import { LIMITS } from '../../online/limits.ts';
import { InputError } from '../../rules/errors.ts';
import { gameState } from '../../rules/game-state.ts';
import { type Game, undo } from '../../rules/game.ts';
import { resumeClock } from '../../rules/referee.ts';
import { wordsFormed } from '../../rules/scoring.ts';
import { spellWord } from '../../rules/tile-text.ts';
import { letterOf } from '../../rules/tiles.ts';
import { apiError } from '../api-error.ts';
import type { RoomStore } from '../store/room-store.ts';
import { activeSeat, activeSeats, advanced, type Offers, type Room, takebacksOf, withOffers } from '../store/room.ts';
import { actionOf, atTurn, requestOf, withMove } from './turns.ts';

const allAgree = (room: Room, agreed: readonly number[]): boolean =>
  activeSeats(room).every((seat) => agreed.includes(seat));

/** The game before the seat's last move. */
function takenBack(room: Room, seat: number): Game {
  if (takebacksOf(room).length >= LIMITS.takebacksPerGame) {
    const limit = LIMITS.takebacksPerGame;
    throw apiError('too-many-takebacks', `a game has at most ${limit} takebacks`, { limit });
  }
  const earlier = undo(room.game, seat);
  if (room.game.events.slice(earlier.events.length).some(({ kind }) => kind === 'forfeit')) {
    throw apiError('nothing-to-undo', 'someone has left the game since that move');
  }
  return earlier;
}

function withTakeback(room: Room, seat: number, action: TakebackRequest['action'], now: number): Room {
  const standing = room.offers.takeback;
  if (action === 'refuse') return standing ? withOffers(room, { takeback: null }) : room;
  if (action === 'agree' && !standing) throw apiError('no-takeback', 'nobody is asking for a takeback');
  const request = standing && (action === 'agree' || standing.seat === seat) ? standing : { seat, agreed: [] };
  if (request.agreed.includes(seat)) return room;
  const earlier = takenBack(room, request.seat);
  const agreed = [...request.agreed, seat];
  if (!allAgree(room, agreed)) return withOffers(room, { takeback: { seat: request.seat, agreed } });
  return advanced(room, resumeClock(earlier, now), { seat: request.seat, kept: earlier.events.length });
}

export function takeback(rooms: RoomStore, id: string, user: string, { turn, action }: TakebackRequest): Promise<Room> {
  return atTurn(rooms, id, user, {
    turn,
    isDone: (step, seat) => step.kept !== undefined && (action === 'agree' || (action === 'ask' && step.seat === seat)),
    apply: (room, _seat, now) => withTakeback(room, activeSeat(room, user), action, now),
  });
}

type Word = NonNullable<Offers['word']>;

/** Once all have agreed, the words stay allowed for the rest of the game and the play is made. */
function withWord(rooms: RoomStore, room: Room, word: Word, now: number): Room {
  if (!allAgree(room, word.agreed)) return withOffers(room, { word });
  const allowing = withOffers(room, { allowedWords: [...room.offers.allowedWords, ...word.words] });
  const played = withMove(rooms, allowing, word.seat, word.move, now);
  return { ...played, steps: played.steps.with(-1, { ...played.steps[room.steps.length], allowed: true }) };
}

/** The words of a play that keep it from being made. */
function refusedWords(rooms: RoomStore, { game, offers }: Room, move: MoveRequest['move']): string[] {
  const play = actionOf(game, move);
  const formed = play.kind === 'play' ? wordsFormed(gameState(game).board, play) : [];
  const { lexicon } = rooms.wordLists.forGame(game);
  const words = formed
    .map(({ tiles }) => tiles.map(letterOf))
    .flatMap((letters) => (hasWord(lexicon, letters) ? [] : spellWord(game.tileSet, letters)));
  return [...new Set(words)].filter((word) => !offers.allowedWords.includes(word));
}

function askForWord(rooms: RoomStore, room: Room, seat: number, move: MoveRequest['move'], now: number): Room {
  if (room.rated) throw apiError('needs-unrated', 'in a rated game only the word list decides');
  const standing = room.offers.word;
  if (standing?.seat === seat && !standing.refused && requestOf(standing.move) === requestOf(move)) return room;
  try {
    return withMove(rooms, room, seat, move, now);
  } catch (error) {
    if (!(error instanceof InputError) || error.code !== 'not-a-word') throw error;
  }
  const words = refusedWords(rooms, room, move);
  return withWord(rooms, room, { seat, move, words, agreed: [seat], refused: false }, now);
}

function answerWord(rooms: RoomStore, room: Room, seat: number, agrees: boolean, now: number): Room {
  const { word } = room.offers;
  if (!agrees) return word ? withOffers(room, { word: seat === word.seat ? null : { ...word, refused: true } }) : room;
  if (!word || word.refused) throw apiError('no-word-request', 'nobody is asking for a word');
  return word.agreed.includes(seat) ? room : withWord(rooms, room, { ...word, agreed: [...word.agreed, seat] }, now);
}

export function allowWord(rooms: RoomStore, id: string, user: string, request: WordRequest): Promise<Room> {
  return atTurn(rooms, id, user, {
    turn: request.turn,
    isDone: (step, seat) =>
      request.action === 'ask'
        ? step.seat === seat && step.request === requestOf(request.move)
        : request.action === 'agree' && step.allowed === true,
    apply(room, _seat, now) {
      const seat = activeSeat(room, user);
      if (request.action === 'ask') return askForWord(rooms, room, seat, request.move, now);
      return answerWord(rooms, room, seat, request.action === 'agree', now);
    },
  });
}
