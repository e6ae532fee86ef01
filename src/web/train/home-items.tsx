import i18next from 'i18next';
import { Layers } from 'lucide-react';
import { cardLanguage } from '../../study/cards/card.ts';
import { countCards } from '../../study/cards/statistics.ts';
import { GameCard } from '../games/game-card.tsx';
import type { ListItem } from '../games/game-groups.tsx';
import { currentLexicon } from '../worker/lexicon-catalog.ts';
import { openCardBox } from './store/card-box.ts';

/** The cards that are due with the word list in use. */
export async function listItems(): Promise<ListItem[]> {
  const [box, { name, tileSet }] = await Promise.all([openCardBox(), currentLexicon()]);
  const { due } = countCards(box, name, cardLanguage(tileSet), Date.now());
  const card = (
    <GameCard
      to="/train/quiz?due"
      picture={<Layers className="game-card-icon" aria-hidden />}
      title={i18next.t('home:cards.due', { count: due })}
      note={i18next.t('home:cards.note')}
    />
  );
  return due > 0 ? [{ key: 'cards', group: 'study', card }] : [];
}
