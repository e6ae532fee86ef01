import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSaved } from '../storage/hooks.ts';
import { Switch } from '../ui/fields.tsx';
import { coachSettings } from './collections.ts';

/** One setting serves every practice game against the computer. */
export function useCoachSetting(): [on: boolean, set: (on: boolean) => void] {
  const { value, save } = useSaved(coachSettings, 'coach');
  return [value?.on === true, (on) => save({ on })];
}

/** `onPractice` makes the next game one that allows hints and undo, which the coach needs. */
export function CoachSwitch({ practice, onPractice }: { practice: boolean; onPractice: () => void }): ReactNode {
  const { t } = useTranslation('coach');
  const [on, set] = useCoachSetting();
  const change = (checked: boolean): void => {
    set(checked);
    if (checked) onPractice();
  };
  return <Switch label={t('mode')} hint={t('lead')} checked={on && practice} onChange={change} />;
}
