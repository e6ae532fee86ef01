import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Segmented } from '../../ui/fields.tsx';
import { DEFAULT_ROUND, type Plan } from '../../../study/quiz/quiz.ts';
import { CURRENT, quizPlans } from '../store/collections.ts';

export type Pace = Pick<Plan, 'size' | 'seconds'>;

const SIZES = [10, 20, 50, 100];
const SECONDS = [0, 5, 15, 30, 60];

export const USUAL_PACE: Pace = { size: DEFAULT_ROUND, seconds: 0 };

/** A quiz starts out with the length and the clock of the one before it. */
export async function lastPace(): Promise<Pace> {
  const { size, seconds } = (await quizPlans.get(CURRENT).catch(() => undefined))?.value ?? USUAL_PACE;
  return SIZES.includes(size) && SECONDS.includes(seconds) ? { size, seconds } : USUAL_PACE;
}

export function PaceFields({ pace, onChange }: { pace: Pace; onChange: (pace: Pace) => void }): ReactNode {
  const { t } = useTranslation('train');
  return (
    <>
      <Segmented
        label={t('start.size')}
        value={pace.size}
        options={SIZES.map((value) => ({ value, label: String(value) }))}
        onChange={(size) => onChange({ ...pace, size })}
      />
      <Segmented
        label={t('start.clock')}
        value={pace.seconds}
        options={SECONDS.map((value) => ({ value, label: value ? t('seconds', { value }) : t('start.untimed') }))}
        onChange={(seconds) => onChange({ ...pace, seconds })}
      />
    </>
  );
}
