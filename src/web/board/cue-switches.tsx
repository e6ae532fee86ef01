import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { setPreferences, usePreferences } from '../lib/preferences.ts';
import { Switch } from '../ui/fields.tsx';
import { canVibrate, cue } from './cues.ts';

/** The switches for sound and, where the browser has it, vibration. Turning one on gives a sample. */
export function CueSwitches(): ReactNode {
  const { t } = useTranslation('board');
  const chosen = usePreferences();
  const kinds = canVibrate() ? (['sound', 'vibration'] as const) : (['sound'] as const);
  return kinds.map((kind) => (
    <Switch
      key={kind}
      label={t(`cues.${kind}`)}
      checked={chosen[kind]}
      onChange={(on) => {
        setPreferences({ [kind]: on });
        if (on) cue('turn');
      }}
    />
  ));
}
