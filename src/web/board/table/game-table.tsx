import {
  ArrowDownAZ,
  ArrowDownToLine,
  ChevronLeft,
  Ellipsis,
  Flag,
  Keyboard,
  ScrollText,
  ShoppingBag,
} from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useImperativeHandle, useMemo, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { gameState } from '../../../rules/game-state.ts';
import { scoreSheet } from '../../../rules/game-view.ts';
import { placementsOf } from '../../../rules/move.ts';
import { tilesNotSeen } from '../../../rules/position.ts';
import type { Tile } from '../../../rules/tiles.ts';
import { Button, IconButton, LinkButton } from '../../ui/button.tsx';
import { useMedia } from '../../ui/use-media.ts';
import { useNextFrame } from '../../ui/use-next-frame.ts';
import { ScoreBubble } from '../board-view.tsx';
import { usePhrases } from '../board-words.ts';
import { wordsThrough } from '../draft-play.ts';
import { HandBoard, HandSurface } from '../hand-surface.tsx';
import { HiddenRack, Rack } from '../rack.tsx';
import { useHand } from '../use-hand.ts';
import { shuffleAction } from '../use-typing.ts';
import { Announcer } from './announcer.tsx';
import { canExchange, Controls } from './controls.tsx';
import { GameResult } from './game-result.tsx';
import { Players } from './players.tsx';
import { RecentMoves, ScoreSheet } from './score-sheet.tsx';
import { StatusLine } from './status-line.tsx';
import { type OpenDialog, TableDialog } from './table-dialogs.tsx';
import type { GameTableProps, Tool } from './table-types.ts';
import { UnseenTiles } from './unseen-tiles.tsx';
import { useMoves } from './use-moves.ts';
import { useReading } from './use-reading.ts';
import './table.css';

/** As in table.css: there is room for the score sheet and the unseen tiles beside the board. */
const ROOMY = '(width >= 56rem) and (height >= 34rem) and (aspect-ratio >= 1.1)';
/** A tall phone has room for the unseen tiles above the board. */
const TALL = '(aspect-ratio <= 0.52)';
const NO_TILES: readonly Tile[] = [];
const NEEDS_THE_TURN: ReadonlySet<OpenDialog['name']> = new Set(['exchange', 'pass', 'challenge']);

/** A whole game from one seat: board, rack, scores and controls. It holds no game of its own and calls no server. */
export function GameTable({ ref, ...props }: GameTableProps): ReactNode {
  const { game, seat, dictionary, tools = [] } = props;
  const { t } = useTranslation('board');
  const phrase = usePhrases();
  const roomy = useMedia(ROOMY);
  const tall = useMedia(TALL);
  const { players } = game;
  const state = gameState(game);
  const { board, lastPlay, bagSize } = state;
  const over = state.phase === 'over';
  const playing = seat !== undefined && !over && !state.forfeited.includes(seat);
  const rack = playing ? state.racks[seat] : NO_TILES;
  const hand = useHand(board, rack, seat ?? -1);
  const { draft, dispatch } = hand;
  const reading = useReading(draft, game.rules, dictionary);
  const { placements, made, valid } = reading;
  const moves = useMoves(hand, props.onAction);
  const myTurn = playing && seat === state.turn && !moves.sending;
  const [dialog, setDialog] = useState<OpenDialog>();
  if (dialog && NEEDS_THE_TURN.has(dialog.name) && !myTurn) setDialog(undefined);
  const [asked, setAsked] = useState(0);

  const rows = useMemo(() => scoreSheet(game), [game]);
  const unseen = useMemo(() => tilesNotSeen(board, rack), [board, rack]);
  const lastSquares = useMemo(() => lastPlay && placementsOf(lastPlay.play), [lastPlay]);
  // The side panel can wait for the board.
  const side = useNextFrame(useMemo(() => ({ rows, unseen, bagSize }), [rows, unseen, bagSize]));
  const showWords = useCallback((words: readonly (readonly Tile[])[]) => setDialog({ name: 'words', words }), []);

  // The button that began the game or showed the rack has gone, and the keyboard must not be left nowhere.
  const boardBox = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!playing || document.activeElement !== document.body) return;
    boardBox.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true, focusVisible: false });
  }, [playing]);

  useImperativeHandle(ref, () => ({
    prepare(move) {
      dispatch({ type: 'lay', placements: move.kind === 'play' ? placementsOf(move) : [] });
      if (move.kind === 'exchange') setDialog({ name: 'exchange', tiles: move.tiles });
      if (move.kind === 'pass') setDialog({ name: 'pass' });
    },
  }));

  const play = (): void => {
    if (myTurn && made?.play) moves.send(made.play);
    else if (myTurn && reading.problem) moves.refuse(reading.problem);
  };
  const shortcuts = {
    Enter: play,
    '-': () => canExchange(state) && state.phase === 'playing' && setDialog({ name: 'exchange' }),
    '0': () => setAsked(asked + 1),
  };
  const opener = (name: 'sheet' | 'unseen' | 'keys' | 'resign') => () => setDialog({ name });
  const menu: Tool[] = [
    ...(roomy && playing ? [] : tools.slice(playing ? 1 : 0)),
    ...(roomy ? [] : [{ label: phrase('sheet.title'), icon: ScrollText, run: opener('sheet') }]),
    ...(playing ? [{ label: phrase('action.sort'), icon: ArrowDownAZ, run: () => dispatch({ type: 'sort' }) }] : []),
    ...(props.menu ?? []),
    { label: phrase('keys.title'), icon: Keyboard, run: opener('keys') },
    ...(playing ? [{ label: phrase('action.resign'), icon: Flag, run: opener('resign') }] : []),
  ];
  const lastTile = placements.toSorted((a, b) => a.row - b.row || a.column - b.column).at(-1);
  const runsDown = made?.words.at(0)?.direction === 'down';
  const mayChallenge = myTurn && state.canChallenge && state.phase === 'playing';

  return (
    <HandSurface hand={hand} shortcuts={shortcuts} className="table" data-immersive>
      <div className="table-head">
        <LinkButton
          to={props.back}
          variant="quiet"
          className="table-back"
          icon={ChevronLeft}
          aria-label={phrase('back')}
          data-icon-only
        />
        <Players players={players} state={state} clockOffset={props.clockOffset ?? 0} />
        <IconButton icon={Ellipsis} label={phrase('menu')} onClick={() => setDialog({ name: 'menu' })} />
      </div>

      <div className="table-news">
        {props.children}
        {tall && !over && (
          <button type="button" className="table-unseen" tabIndex={-1} aria-hidden onClick={opener('unseen')}>
            <UnseenTiles tileSet={game.tileSet} unseen={side.unseen} bagSize={side.bagSize} />
          </button>
        )}
        {roomy ? (
          <div className="table-side card">
            <ScoreSheet players={players} rows={side.rows} onWords={dictionary && showWords} />
            <UnseenTiles tileSet={game.tileSet} unseen={side.unseen} bagSize={side.bagSize} />
          </div>
        ) : (
          <div className="table-recent">
            <button type="button" className="recent-moves" onClick={opener('sheet')}>
              <span className="visually-hidden">{phrase('sheet.title')}: </span>
              <RecentMoves players={players} rows={side.rows} />
            </button>
            <Button size="small" icon={ShoppingBag} onClick={opener('unseen')}>
              <span aria-hidden>{bagSize}</span>
              <span className="visually-hidden">
                {phrase('unseen.title')}: {t('unseen.bag', { count: bagSize })}
              </span>
            </Button>
          </div>
        )}
      </div>

      <div ref={boardBox} className="table-board">
        <HandBoard
          hand={hand}
          lastPlay={lastSquares}
          marks={props.marks}
          preview={props.preview}
          onPlayedTile={dictionary && ((square) => showWords(wordsThrough(board, square)))}
        >
          {made && lastTile && (
            <ScoreBubble
              square={lastTile}
              score={made.score}
              side={runsDown ? (lastTile.column < board.layout.size - 2 ? 'end' : 'start') : undefined}
              tone={valid && (valid.every(Boolean) ? 'good' : 'danger')}
            />
          )}
        </HandBoard>
      </div>

      <div className="table-rack">
        {playing && <Rack key={seat} hand={hand} />}
        {!playing && !over && props.cover && <HiddenRack>{props.cover}</HiddenRack>}
        {over && <GameResult {...{ players, state, rows, seat }} />}
      </div>

      <div className="table-status" hidden={over}>
        <output>{!over && <StatusLine {...{ state, players, seat, draft, reading }} refusal={moves.refusal} />}</output>
        {placements.length > 0 && (
          <Button size="small" icon={ArrowDownToLine} onClick={() => dispatch({ type: 'recall' })}>
            {phrase('action.recall')}
          </Button>
        )}
        {placements.length === 0 && !mayChallenge && <div className="table-caption">{props.caption}</div>}
        {placements.length === 0 && mayChallenge && (
          <Button size="small" onClick={() => setDialog({ name: 'challenge' })}>
            {phrase('action.challenge')}
          </Button>
        )}
      </div>

      <div className="table-actions">
        {over && <div className="table-choices">{props.ending}</div>}
        {playing && (
          <Controls
            state={state}
            myTurn={myTurn}
            score={made?.play && made.score}
            tools={roomy ? tools : tools.slice(0, 1)}
            onShuffle={() => dispatch(shuffleAction())}
            onPlay={play}
            onAction={moves.send}
            onOpen={setDialog}
          />
        )}
      </div>

      <Announcer {...{ players, state, rows, seat, draft, asked }} />
      {dialog && (
        <TableDialog
          {...{ game, state, draft, rows, unseen, menu, dictionary }}
          open={dialog}
          about={props.about}
          onAction={moves.send}
          onOpen={setDialog}
        />
      )}
    </HandSurface>
  );
}
