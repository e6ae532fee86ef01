import { Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { gameState } from '../../rules/game-state.ts';
import type { Game } from '../../rules/game.ts';
import { placementsOf } from '../../rules/move.ts';
import type { TurnReview, Verdict } from '../../study/review/types.ts';
import { BoardView } from '../board/board-view.tsx';
import { useZoom } from '../board/use-zoom.ts';
import { ZoomButton } from '../board/zoom-button.tsx';
import { Choices, choicesOf } from '../review/choices.tsx';
import { useWording } from '../review/use-wording.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';

interface BetterPlaysProps {
  readonly game: Game;
  readonly turn: TurnReview;
  readonly verdict: Verdict;
  readonly takeBack?: () => void;
  readonly onClose: () => void;
}

/** The board as it was before a move, with each of the better moves on it in turn. */
export function BetterPlays({ game, turn, verdict, takeBack, onClose }: BetterPlaysProps): ReactNode {
  const { t } = useTranslation('coach');
  const wording = useWording();
  const [chosen, setChosen] = useState(0);
  const zoom = useZoom();
  const { board } = gameState(game, turn.index);
  const { move } = choicesOf(verdict)[chosen];
  const actions = (
    <>
      <ZoomButton zoom={zoom} />
      {takeBack && (
        <Button icon={Undo2} onClick={takeBack}>
          {t('again')}
        </Button>
      )}
      <Button variant="primary" onClick={onClose} data-autofocus>
        {t('carryOn')}
      </Button>
    </>
  );
  return (
    <Dialog title={t(verdict.better.length > 0 ? 'better' : 'noBetter')} onClose={onClose} actions={actions} wide>
      <div className="better-plays">
        <BoardView
          board={board}
          zoom={zoom}
          coordinates={wording.coordinates}
          preview={move.kind === 'play' ? placementsOf(move) : []}
        />
        <div className="stack">
          {wording.remarks(board, turn, game.lexicon!).map((remark) => (
            <p key={remark}>{remark}</p>
          ))}
          <Choices {...{ board, verdict, chosen }} onChoose={setChosen} />
        </div>
      </div>
    </Dialog>
  );
}
