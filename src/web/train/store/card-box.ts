/** This browser's cards. */
import { CardBox, type MissedWords } from '../../../study/cards/card-box.ts';
import type { Card } from '../../../study/cards/card.ts';
import { formatLogPage, type LogPage, parseLogPage } from '../../../study/cards/log.ts';
import { observable } from '../../lib/observable.ts';
import { newId } from '../../storage/collection.ts';
import { onChange } from '../../storage/storage.ts';
import { cardLog } from './collections.ts';

/** A page is written whole at each answer, so it is kept short. */
const PAGE_ROWS = 100;
/** A large import is spread over pages, each small enough to be synced. */
const ROWS_AT_ONCE = 5000;

/** Goes up whenever a card changes, here or in another tab. */
export const cardChanges = observable(0);

const ownPages = new Set<string>();
let page: { id: string; rows: LogPage } | undefined;
let opening: Promise<CardBox> | undefined;

// After the box has taken the change in.
const announceSoon = (): void => void setTimeout(() => cardChanges.set(cardChanges.get() + 1));

async function save(cards: readonly Card[]): Promise<void> {
  for (let at = 0; at < cards.length; at += ROWS_AT_ONCE) {
    if (!page || page.rows.length >= PAGE_ROWS) page = { id: newId(), rows: [] };
    page = { id: page.id, rows: page.rows.concat(formatLogPage(cards.slice(at, at + ROWS_AT_ONCE))) };
    ownPages.add(page.id);
    await cardLog.put(page.id, page.rows);
  }
  announceSoon();
}

async function open(): Promise<CardBox> {
  const box = new CardBox(save);
  const follow = async (id: string): Promise<void> => {
    const saved = await cardLog.get(id).catch(() => undefined);
    if (saved) box.load(parseLogPage(saved.value));
    announceSoon();
  };
  onChange(({ collection, id }) => {
    if (collection === cardLog.format.name && !ownPages.has(id)) void follow(id);
  });
  for (const { value } of await cardLog.list()) box.load(parseLogPage(value));
  return box;
}

export function openCardBox(): Promise<CardBox> {
  return (opening ??= open());
}

/** Makes cards, due at once, of words missed in a game, and says how many. It is safe to repeat. */
export async function addMissedWords(missed: MissedWords): Promise<number> {
  return (await openCardBox()).addMissed(missed, Date.now());
}

/** Every state that every card has been in. */
export async function readCardHistory(): Promise<Card[]> {
  return (await cardLog.list()).flatMap(({ value }) => parseLogPage(value));
}
