import { isLogPage, LOG_VERSION, type LogPage } from '../../study/cards/log.ts';
import { defineCollection } from '../storage/collection.ts';

/** Only the tab that began a page adds to it, so neither another tab nor a restored backup can undo an answer. */
export const cardLog = defineCollection<LogPage>({
  name: 'card-log',
  version: LOG_VERSION,
  check(page) {
    if (!isLogPage(page)) throw new TypeError('not a page of the card log');
  },
});
