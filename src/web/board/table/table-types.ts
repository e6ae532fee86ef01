import type { LucideIcon } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import type { Game } from '../../../rules/game.ts';
import type { Move } from '../../../rules/move.ts';
import type { Action } from '../../../rules/referee.ts';
import type { Tile } from '../../../rules/tiles.ts';
import type { Count } from '../../ui/count-badge.tsx';
import type { BoardViewProps } from '../board-view.tsx';

/** Something to do at the table that the page, not the rules, provides. */
export interface Tool {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly run: () => void;
  readonly disabled?: boolean;
  readonly badge?: Count;
}

/** The game's word list, wherever it is kept. */
export interface Dictionary {
  /** Those of the words that are not in the list. */
  readonly phonies: (words: Tile[][]) => Promise<readonly (readonly Tile[])[]>;
  /** What to show for a word that was tapped. */
  readonly entry: (word: readonly Tile[]) => ReactNode;
}

export interface TableHandle {
  /** Lays a move out, as for a hint, and leaves it to the player to make. */
  readonly prepare: (move: Move) => void;
}

export interface GameTableProps extends Pick<BoardViewProps, 'marks' | 'preview'> {
  /** Names the game on this device, so that the order of the rack outlasts a reload. */
  readonly id: string;
  /** The game as the seat may see it (`viewOf`). Keep the same object, and the same equipment, until it changes. */
  readonly game: Game;
  /** Whose rack is shown. A spectator has none. */
  readonly seat?: number;
  /** Makes a move. If it rejects, the error is shown and the tiles stay where they are. */
  readonly onAction?: (action: Action) => Promise<unknown>;
  /** A move that is on its way to the referee, and so cannot be recalled. Its tiles are held on the board. */
  readonly unanswered?: Action;
  readonly dictionary?: Dictionary;
  /** What to add to this device's time to get the referee's, in milliseconds. */
  readonly clockOffset?: number;
  /** Where the back arrow leads on a small screen, which has no navigation. */
  readonly back: string;
  /** The first stands beside Pass; on a small screen the rest go in the menu. */
  readonly tools?: readonly Tool[];
  readonly menu?: readonly Tool[];
  /** For each seat, what a tap on its player's name does. */
  readonly onPlayer?: readonly ((() => void) | undefined)[];
  /** A few lines about the game, at the head of the menu. */
  readonly about?: ReactNode;
  /** A word or two that stay in view beside the status, such as the name of the word list. */
  readonly caption?: ReactNode;
  /** How to play with another word list. It is offered when a word is refused. */
  readonly listHelp?: ReactNode;
  /** With no seat, what stands in place of the rack and the buttons. */
  readonly cover?: ReactNode;
  /** Buttons shown once the game is over. */
  readonly ending?: ReactNode;
  /** Notices, above the board or beside it. However many there are, they move nothing: see `NoticeTray`. */
  readonly children?: ReactNode;
  readonly ref?: Ref<TableHandle>;
}
