import { isLogPage, LOG_VERSION, type LogPage } from '../../../study/cards/log.ts';
import type { Plan } from '../../../study/quiz/quiz.ts';
import { checkRound, type Round, ROUND_VERSION } from '../../../study/quiz/round.ts';
import { defineCollection } from '../../storage/collection.ts';

/** Only the tab that began a page adds to it, so neither another tab nor a restored backup can undo an answer. */
export const cardLog = defineCollection<LogPage>({
  name: 'card-log',
  version: LOG_VERSION,
  check(page) {
    if (!isLogPage(page)) throw new TypeError('not a page of the card log');
  },
  merge: (newer, older) => [...new Map([...older, ...newer].map((row) => [JSON.stringify(row), row])).values()],
});

/** The id of the one plan and the one round. They lie apart because a plan may hold a long list, and seldom changes. */
export const CURRENT = 'current';

export const quizPlans = defineCollection<Plan>({ name: 'quiz-plans', version: 1 });

export const quizRounds = defineCollection<Round>({ name: 'quiz-rounds', version: ROUND_VERSION, check: checkRound });
