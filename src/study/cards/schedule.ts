import { computeDecayFactor, fsrs } from 'ts-fsrs';
import { type Card, changeCard, DAY, type Grade, GRADES, STAGES } from './card.ts';

// With one step, a card that is answered rightly at first sight is not asked again that day.
const scheduler = fsrs({ learning_steps: ['10m'], relearning_steps: ['10m'], enable_fuzz: true });

/** The card after an answer, as FSRS schedules it. */
export function gradeCard(card: Card, grade: Grade, now: number): Card {
  const reviewed = Math.max(now, card.reviewed + 1);
  const before = {
    state: STAGES.indexOf(card.stage),
    due: card.due || reviewed,
    last_review: card.reviewed || undefined,
    stability: card.stability,
    difficulty: card.difficulty,
    learning_steps: card.step,
    reps: card.reviews,
    lapses: card.lapses,
    elapsed_days: 0,
    scheduled_days: 0,
  };
  const next = scheduler.next(before, reviewed, GRADES.indexOf(grade) + 1).card;
  const change: Partial<Card> = {
    grade,
    reviewed,
    stage: STAGES[next.state],
    due: next.due.getTime(),
    stability: next.stability,
    difficulty: next.difficulty,
    step: next.learning_steps,
    reviews: next.reps,
    lapses: next.lapses,
    removed: false,
  };
  return changeCard(card, change, now);
}

const LEAST_RECALL = 0.8;
const { decay, factor } = computeDecayFactor(scheduler.parameters.w);
/** How many times its stability it takes for the chance of recalling a card to fall that low. */
const FADING = (LEAST_RECALL ** (1 / decay) - 1) / factor;

/** A card is known from a right answer until the chance of recalling it falls below 80%. This is 0 if it is not known. */
export function knownUntil({ stage, reviewed, stability }: Card): number {
  return stage === 'review' ? reviewed + stability * FADING * DAY : 0;
}

type Unit = 'minute' | 'hour' | 'day' | 'month' | 'year';

/** Each unit in minutes, and how many of it are the most that anyone would say. */
const UNITS: readonly (readonly [Unit, number, number])[] = [
  ['minute', 1, 59],
  ['hour', 60, 23],
  ['day', 1440, 60],
  ['month', 43_830, 23],
  ['year', 525_960, Infinity],
];

/** A wait as a person would put it. */
export function roughly(milliseconds: number): [count: number, unit: Unit] {
  const count = (minutes: number): number => Math.max(1, Math.round(milliseconds / 60_000 / minutes));
  const [unit, minutes] = UNITS.find(([, length, most]) => count(length) <= most) ?? UNITS[0];
  return [count(minutes), unit];
}
