import { ArrowLeftRight, Shuffle, SkipForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameState } from '../../../rules/game-state.ts';
import type { Action } from '../../../rules/referee.ts';
import { Button } from '../../ui/button.tsx';
import { toast } from '../../ui/toast.tsx';
import { usePhrases } from '../board-words.ts';
import type { OpenDialog } from './table-dialogs.tsx';
import type { Tool } from './table-types.ts';

/** Buttons here are never `disabled`, which would drop the keyboard's focus each time that the turn passes. */
function ToolButton({ label, icon, run, disabled }: Tool): ReactNode {
  return (
    <Button variant="quiet" className="tool" icon={icon} aria-disabled={disabled} onClick={disabled ? undefined : run}>
      {label}
    </Button>
  );
}

interface ControlsProps {
  readonly state: GameState;
  readonly myTurn: boolean;
  /** What the tiles laid out would score, if they are a play. */
  readonly score?: number;
  readonly tools: readonly Tool[];
  readonly onShuffle: () => void;
  readonly onPlay: () => void;
  readonly onAction: (action: Action) => void;
  readonly onOpen: (dialog: OpenDialog) => void;
}

export function canExchange({ bagSize, rules }: GameState): boolean {
  return bagSize >= rules.exchangeMinimum;
}

export function Controls({
  state,
  myTurn,
  score,
  tools,
  onShuffle,
  onPlay,
  onAction,
  onOpen,
}: ControlsProps): ReactNode {
  const { t } = useTranslation('board');
  const phrase = usePhrases();
  if (myTurn && state.phase === 'out-play') {
    return (
      <div className="table-choices">
        <Button onClick={() => onOpen({ name: 'challenge' })}>{phrase('action.challenge')}</Button>
        <Button variant="primary" onClick={() => onAction({ kind: 'accept' })}>
          {phrase('action.accept')}
        </Button>
      </div>
    );
  }
  const exchange = (): void =>
    canExchange(state)
      ? onOpen({ name: 'exchange' })
      : toast(t('exchange.bagLow', { count: state.rules.exchangeMinimum }));
  return (
    <div className="table-controls">
      <ToolButton label={phrase('action.shuffle')} icon={Shuffle} run={onShuffle} />
      <ToolButton label={phrase('action.exchange')} icon={ArrowLeftRight} run={exchange} disabled={!myTurn} />
      <ToolButton
        label={phrase('action.pass')}
        icon={SkipForward}
        run={() => onOpen({ name: 'pass' })}
        disabled={!myTurn}
      />
      {tools.map((tool) => (
        <ToolButton key={tool.label} {...tool} />
      ))}
      <Button variant="primary" className="play-button" aria-disabled={!myTurn || score === undefined} onClick={onPlay}>
        {phrase('action.play')}
        {score !== undefined && <span aria-hidden>{score}</span>}
      </Button>
    </div>
  );
}
