import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { boardAfter } from '../../../duplicate/round.ts';
import { emptyBoard } from '../../../rules/board.ts';
import { GameCard } from '../../games/game-card.tsx';
import { BoardThumbnail } from '../../games/game-list.tsx';
import { fromNow } from '../../lib/time.ts';
import type { Saved } from '../../storage/collection.ts';
import { lexiconTitle } from '../../words/lexicons/lexicon-label.tsx';
import { tallyOf } from '../round/answers.ts';
import { tallyText } from '../round/texts.ts';
import { isFinished, type SoloGame, soloPath } from './solo-game.ts';

export const soloTitle = (t: TFunction, { day }: SoloGame): string =>
  day === undefined ? t('duplicate:title') : t('duplicate:solo.dailyOf', { day });

export function SoloCard({ saved, tool }: { saved: Saved<SoloGame>; tool?: ReactNode }): ReactNode {
  const { t, i18n } = useTranslation('duplicate');
  const { id, updated, value: game } = saved;
  const { setup, rounds, answers } = game;
  const board = boardAfter(emptyBoard(setup.layout, setup.tileSet), rounds.slice(0, answers.length));
  return (
    <GameCard
      to={soloPath(id)}
      picture={<BoardThumbnail board={board} />}
      title={soloTitle(t, game)}
      detail={answers.length > 0 ? tallyText(t, i18n.language, tallyOf(rounds, answers)) : undefined}
      status={isFinished(game) ? t('phase.over') : t('round', { round: answers.length + 1 })}
      tone={isFinished(game) ? undefined : 'info'}
      note={`${lexiconTitle(t, setup.lexicon ?? '')} · ${fromNow(i18n.language, updated)}`}
      tool={tool}
    />
  );
}
