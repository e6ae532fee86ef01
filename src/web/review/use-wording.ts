import { useMemo } from 'react';
import { Wording } from '../../study/review/wording.ts';
import { usePreferences } from '../lib/preferences.ts';

export function useWording(): Wording {
  const { language, coordinates } = usePreferences();
  return useMemo(() => new Wording(language, coordinates), [language, coordinates]);
}
