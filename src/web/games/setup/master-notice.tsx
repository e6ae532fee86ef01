import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { suitsShippedNetwork } from '../../../formats/models/shipped-network.ts';
import type { Game } from '../../../rules/game.ts';
import { Notice } from '../../ui/notice.tsx';

/** A game on this device has one opponent and only the network that ships, so the equipment decides. */
export function playsAsExpert(
  level: string | undefined,
  { tileSet, layout }: Pick<Game, 'tileSet' | 'layout'>,
): boolean {
  return level === 'learned' && !suitsShippedNetwork(tileSet, layout);
}

/** Says that the level called Master has no network for this game. */
export function MasterNotice(): ReactNode {
  const { t } = useTranslation('play');
  return <Notice>{t('computer.asExpert')}</Notice>;
}
