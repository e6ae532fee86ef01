import { type Language, preferredLanguage } from '../../i18n/languages.ts';
import { createTranslator } from '../../i18n/translator.ts';
import type { PushMessage } from '../../online/accounts.ts';
import type { RoomHeader } from '../store/room.ts';
import { nameOf } from '../games/views.ts';
import de from './locales/de.json' with { type: 'json' };
import en from './locales/en.json' with { type: 'json' };
import es from './locales/es.json' with { type: 'json' };
import fr from './locales/fr.json' with { type: 'json' };

const translate = createTranslator({ en, es, fr, de });

/** One of the languages that pushes are written in, from a tag such as `fr-CA`. */
export const pushLanguage = (tag = ''): Language => preferredLanguage([tag.toLowerCase()]);

/** It tells names and scores, and nothing of any rack. */
export function pushMessage(room: RoomHeader, kind: PushMessage['kind'], seat: number, language: string): PushMessage {
  const { scores, result } = room.standing;
  const outcome = !result?.winners.includes(seat) ? 'lost' : result.winners.length > 1 ? 'tied' : 'won';
  const sheet = room.seats.map((occupant, index) => `${nameOf(occupant)} ${scores[index]}`.trim()).join(' · ');
  const others = kind === 'invitation' ? [room.seats[room.host]] : room.seats.toSpliced(seat, 1);
  return {
    kind,
    game: room.id,
    title: translate(pushLanguage(language), kind === 'game-over' ? outcome : kind),
    body: room.turnAt === null ? others.map(nameOf).join(', ') : sheet,
  };
}
