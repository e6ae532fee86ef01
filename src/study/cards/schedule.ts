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
