import type { PushMessage } from '../../online/accounts.ts';
import type { RoomHeader } from '../store/room.ts';
import { nameOf } from '../games/views.ts';

type Titles = Record<'your-turn' | 'invitation' | 'won' | 'tied' | 'lost', string>;

const TITLES: Readonly<Record<string, Titles>> = {
  en: { 'your-turn': 'Your turn', invitation: 'Fancy a game?', won: 'You won', tied: 'A tie', lost: 'Game over' },
  es: { 'your-turn': 'Te toca', invitation: '¿Jugamos?', won: 'Has ganado', tied: 'Empate', lost: 'Fin de la partida' },
  fr: {
    'your-turn': 'À vous de jouer',
    invitation: 'Une partie ?',
    won: 'Vous avez gagné',
    tied: 'Égalité',
    lost: 'Partie terminée',
  },
  de: {
    'your-turn': 'Du bist dran',
    invitation: 'Lust auf eine Partie?',
    won: 'Du hast gewonnen',
    tied: 'Unentschieden',
    lost: 'Partie beendet',
  },
};

/** One of the languages that pushes are written in, from a tag such as `fr-CA`. */
export function pushLanguage(tag = ''): string {
  const [language] = tag.toLowerCase().split('-');
  return Object.hasOwn(TITLES, language) ? language : 'en';
}

/** It tells names and scores, and nothing of any rack. */
export function pushMessage(room: RoomHeader, kind: PushMessage['kind'], seat: number, language: string): PushMessage {
  const { scores, result } = room.standing;
  const outcome = !result?.winners.includes(seat) ? 'lost' : result.winners.length > 1 ? 'tied' : 'won';
  const sheet = room.seats.map((occupant, index) => `${nameOf(occupant)} ${scores[index]}`.trim()).join(' · ');
  return {
    kind,
    game: room.id,
    title: TITLES[language][kind === 'game-over' ? outcome : kind],
    body: kind === 'invitation' ? nameOf(room.seats[room.host]) : sheet,
  };
}
