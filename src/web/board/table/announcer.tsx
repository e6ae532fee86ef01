import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameState } from '../../../rules/game-state.ts';
import type { SheetRow } from '../../../rules/game-view.ts';
import type { Player } from '../../../rules/game.ts';
import { usePreferences } from '../../lib/preferences.ts';
import { useBoardLabels } from '../labels.ts';
import type { Draft } from '../input/draft.ts';
import { resultText, speakRow } from './row-text.ts';

interface AnnouncerProps {
  readonly players: readonly Player[];
  readonly state: GameState;
  readonly rows: readonly SheetRow[];
  readonly seat?: number;
  readonly draft: Draft;
  /** Goes up each time that the player asks how the game stands. */
  readonly asked: number;
}

const KEPT = 6;

/** Tells a screen reader of each move once, however often the same game arrives. */
export function Announcer({ players, state, rows, seat, draft, asked }: AnnouncerProps): ReactNode {
  const { t } = useTranslation('board');
  const { coordinates } = usePreferences();
  const { letter } = useBoardLabels(state.board.tileSet);
  const [announced, setAnnounced] = useState({
    rows: rows.length,
    asked,
    seat,
    lines: [] as { id: number; text: string }[],
  });

  if (announced.rows !== rows.length || announced.asked !== asked || announced.seat !== seat) {
    const requested = announced.asked !== asked;
    const newRows = requested ? rows.slice(-1) : rows.slice(announced.rows);
    const scores = players.map(({ name }, other) => `${name} ${state.scores[other]}`).join(', ');
    const showsRack = draft.tiles.length > 0 && !state.result && (requested || seat === state.turn);
    const parts = [
      rows.length < announced.rows && t('said.undone'),
      ...newRows.map((row) => speakRow(t, row, players, coordinates)),
      state.result && `${resultText(t, state, players, seat)}.`,
      (requested || state.result) && `${scores}.`,
      requested && `${t('unseen.bag', { count: state.bagSize })}.`,
      showsRack && t('said.rack', { tiles: draft.tiles.map(({ tile }) => letter(tile)).join(', ') }),
    ];
    const line = { id: (announced.lines.at(-1)?.id ?? 0) + 1, text: parts.filter(Boolean).join(' ') };
    // On a shared device the last player's rack must not stay in the page.
    const kept = announced.seat === seat ? announced.lines.slice(1 - KEPT) : [];
    setAnnounced({ rows: rows.length, asked, seat, lines: [...kept, line] });
  }
  return (
    <div className="visually-hidden" role="log" aria-live="polite" aria-label={t('announcements')}>
      {announced.lines.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
