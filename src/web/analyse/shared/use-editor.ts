import { useCallback, useMemo, useState } from 'react';
import { useNavigate } from 'react-router';
import { type GameState, gameState } from '../../../rules/game-state.ts';
import type { Game } from '../../../rules/game.ts';
import type { Position } from '../../../rules/position.ts';
import { errorMessage } from '../../i18n/error-message.ts';
import { toast } from '../../ui/toast.tsx';
import { type Analysis, lineOf, type Place, type Cursor, cursorAt, positionAt } from '../model/analysis.ts';
import { savedAnalysisPath } from '../../games/links.ts';
import { useHistoryWrite } from './use-history.ts';

export interface EditorOptions {
  readonly id: string;
  readonly analysis: Analysis;
  readonly saved: boolean;
  readonly save: (analysis: Analysis) => void;
  readonly start: Place;
}

export interface Editor {
  readonly cursor: Cursor;
  /** The cursor's line, and the state and the position at its place. */
  readonly line: Game;
  readonly state: GameState;
  readonly position: Position;
  readonly goTo: (place: Place) => void;
  /** Saves the result of an edit, and goes where it leads. Edits in a row with the same `run` are undone as one. */
  readonly change: (next: Cursor, run?: string) => void;
  /** The same for an edit that may be refused, which a toast then says. */
  readonly tryChange: (edit: () => Cursor) => void;
  readonly undo?: () => void;
}

const UNDO_DEPTH = 200;

/** Keeps the place in the address, so that a reload comes back to it. */
function usePlaceInAddress(saved: boolean, { variation, at }: Place): void {
  const record = useCallback(() => {
    const url = new URL(location.href);
    if (at === 0 && !url.searchParams.has('at') && !saved) return;
    url.searchParams.set('at', String(at));
    if (variation === undefined) url.searchParams.delete('variation');
    else url.searchParams.set('variation', String(variation));
    history.replaceState(history.state, '', url);
  }, [saved, variation, at]);
  useHistoryWrite('place', record);
}

export function useEditor({ id, analysis, saved, save, start }: EditorOptions): Editor {
  const navigate = useNavigate();
  const [place, goTo] = useState(start);
  const [past, setPast] = useState<readonly { before: Cursor; after: Analysis; run?: string }[]>([]);
  const cursor = useMemo(() => cursorAt(analysis, place), [analysis, place]);
  const { variation, at } = cursor;
  const line = useMemo(() => lineOf(analysis, variation), [analysis, variation]);
  const state = useMemo(() => gameState(line, at), [line, at]);
  const position = useMemo(() => positionAt(line, at), [line, at]);
  usePlaceInAddress(saved, cursor);

  const show = ({ analysis: next, ...where }: Cursor): void => {
    goTo(where);
    save(next);
    if (!saved) void navigate(savedAnalysisPath(id), { replace: true });
  };
  // Once another tab has changed the analysis, undoing would throw its work away.
  const steps = past.at(-1)?.after === analysis ? past : [];
  const last = steps.at(-1);
  const change: Editor['change'] = (next, run) => {
    if (next.analysis === analysis) return goTo(next);
    const step = { before: cursor, after: next.analysis, run };
    const joins = run !== undefined && last?.run === run;
    setPast(joins ? steps.with(-1, { ...step, before: last.before }) : [...steps.slice(-UNDO_DEPTH), step]);
    return show(next);
  };
  const tryChange: Editor['tryChange'] = (edit) => {
    try {
      change(edit());
    } catch (error) {
      toast(errorMessage(error), { tone: 'warning' });
    }
  };
  const undo = (before: Cursor): void => {
    setPast(steps.slice(0, -1));
    show(before);
  };
  return { cursor, line, state, position, goTo, change, tryChange, undo: last && (() => undo(last.before)) };
}
