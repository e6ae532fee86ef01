import { ArrowLeftRight, Shuffle, SkipForward } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GameState } from '../../../rules/game-state.ts';
import type { Action } from '../../../rules/referee.ts';
import { Button } from '../../ui/button.tsx';
import { useBoardText } from '../labels.ts';
import type { OpenDialog } from './table-dialogs.tsx';
import type { Tool } from './table-types.ts';

/** The key that does the same as its button, shown where there is likely to be a keyboard. */
export function KeyHint({ shortcut }: { shortcut: string }): ReactNode {
  return <kbd className="key-hint" data-key={shortcut} aria-hidden />;
}

interface ToolButtonProps extends Tool {
  readonly shortcut?: string;
  /** It looks disabled, but runs, so that it can say why. */
  readonly barred?: boolean;
}

/** Buttons here are never `disabled`, which would drop the keyboard's focus each time that the turn passes. */
function ToolButton({ label, icon, run, disabled, badge, shortcut, barred }: ToolButtonProps): ReactNode {
  return (
    <Button
      variant="quiet"
      className="tool"
      icon={icon}
      badge={badge}
      aria-disabled={disabled || barred}
      aria-keyshortcuts={shortcut}
      onClick={disabled ? undefined : run}
    >
      {label}
      {shortcut && <KeyHint shortcut={shortcut} />}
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
  readonly canExchange: boolean;
  readonly onExchange: () => void;
  readonly onPlay: () => void;
  readonly onAction: (action: Action) => void;
  readonly onOpen: (dialog: OpenDialog) => void;
}

export function Controls({
  state,
  myTurn,
  score,
  tools,
  onShuffle,
  canExchange,
  onExchange,
  onPlay,
  onAction,
  onOpen,
}: ControlsProps): ReactNode {
  const plain = useBoardText();
  if (myTurn && state.phase === 'out-play') {
    return (
      <div className="table-choices">
        <Button aria-keyshortcuts="!" onClick={() => onOpen({ name: 'challenge' })}>
          {plain('action.challenge')}
          <KeyHint shortcut="!" />
        </Button>
        <Button variant="primary" onClick={() => onAction({ kind: 'accept' })}>
          {plain('action.accept')}
        </Button>
      </div>
    );
  }
  return (
    <div className="table-controls">
      <ToolButton label={plain('action.shuffle')} icon={Shuffle} run={onShuffle} shortcut="=" />
      <ToolButton
        label={plain('action.exchange')}
        icon={ArrowLeftRight}
        run={onExchange}
        barred={!canExchange}
        disabled={!myTurn}
        shortcut="-"
      />
      <ToolButton
        label={plain('action.pass')}
        icon={SkipForward}
        run={() => onOpen({ name: 'pass' })}
        disabled={!myTurn}
        shortcut="/"
      />
      {tools.map((tool) => (
        <ToolButton key={tool.label} {...tool} />
      ))}
      <Button variant="primary" className="play-button" aria-disabled={!myTurn || score === undefined} onClick={onPlay}>
        {plain('action.play')}
        {score !== undefined && <span aria-hidden>{score}</span>}
      </Button>
    </div>
  );
}
