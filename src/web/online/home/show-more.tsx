import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button.tsx';

const SHOWN_AT_FIRST = 8;

/** The first few of a list, and a button for the rest. */
export function useShowMore<T>(all: readonly T[] = []): [shown: readonly T[], more: ReactNode] {
  const { t } = useTranslation('play');
  const [whole, setWhole] = useState(false);
  if (whole || all.length <= SHOWN_AT_FIRST) return [all, null];
  const more = <Button onClick={() => setWhole(true)}>{t('games.more')}</Button>;
  return [all.slice(0, SHOWN_AT_FIRST), more];
}
