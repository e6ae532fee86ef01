import { Trash2 } from 'lucide-react';
import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Card, cardLanguage } from '../../../study/cards/card.ts';
import type { StudySession } from '../../../study/quiz/quiz.ts';
import { useObservable } from '../../lib/observable.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { toast } from '../../ui/toast.tsx';
import { TILE_INPUT } from '../../words/tile-input.tsx';
import { cardChanges } from '../store/card-box.ts';
import { dueText } from '../shared/parts.tsx';

const PAGE = 50;

const plain = (question: string): string => question.replace(/[[\]]/g, '');
const sortedLetters = (text: string): string => Array.from(text).sort().join('');

/** A card is found by its note, by part of its question, or by any word that answers it. */
function matching(cards: readonly Card[], filter: string): readonly Card[] {
  const text = filter.trim().toUpperCase();
  if (text === '') return cards;
  const letters = sortedLetters(text);
  return cards.filter(({ kind, question, note }) => {
    const shown = plain(question);
    const isAnswer = kind === 'anagram' && shown.length === text.length && sortedLetters(shown) === letters;
    return isAnswer || shown.includes(text) || note.toUpperCase().includes(text);
  });
}

export function CardList({ session: { box, list, tileSet } }: { session: StudySession }): ReactNode {
  const { t } = useTranslation('train');
  const language = cardLanguage(tileSet);
  const changes = useObservable(cardChanges);
  const [filter, setFilter] = useState('');
  const [shown, setShown] = useState(PAGE);
  const all = useMemo(() => {
    const order = (card: Card): number => card.due || Number.MAX_SAFE_INTEGER;
    return box
      .all(language)
      .filter(({ removed }) => !removed)
      .sort((a, b) => order(a) - order(b));
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- the box changes in place, and `changes` tells of it
  }, [box, language, changes]);
  const asked = useDeferredValue(filter);
  const cards = useMemo(() => matching(all, asked), [all, asked]);
  const queue = box.queue(list, language);

  async function remove(removed: readonly Card[]): Promise<void> {
    await box.remove(removed, Date.now());
    const action = { label: t('cards.undo'), run: () => void box.merge(removed, Date.now()) };
    toast(t('cards.removed', { count: removed.length }), { action });
  }

  if (all.length === 0) return <p className="muted">{t('today.none')}</p>;
  return (
    <section className="stack train-section">
      <TextField {...TILE_INPUT} type="search" label={t('cards.filter')} value={filter} onChange={setFilter} />
      <div className="page-heading">
        <h2 aria-live="polite">{t('cards.count', { count: cards.length })}</h2>
        {asked.trim() !== '' && cards.length > 1 && (
          <Button size="small" icon={Trash2} onClick={() => void remove(cards)}>
            {t('cards.removeThese')}
          </Button>
        )}
      </div>
      <ul className="train-rows">
        {cards.slice(0, shown).map((card) => (
          <li key={card.kind + card.question} className="train-card">
            <bdi className="train-word">{plain(card.question)}</bdi>
            <span className="train-gloss">{[t(`kinds.${card.kind}.name`), card.note].filter(Boolean).join(' · ')}</span>
            <span className="badge">{queue.isResting(card) ? t('cards.rests') : dueText(t, card.due)}</span>
            <IconButton
              icon={Trash2}
              size="small"
              label={t('cards.remove', { question: plain(card.question) })}
              onClick={() => void remove([card])}
            />
          </li>
        ))}
      </ul>
      {cards.length > shown && <Button onClick={() => setShown(shown * 2)}>{t('more')}</Button>}
    </section>
  );
}
