import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameState } from '../../../rules/game-state.ts';
import { challengeableWords } from '../../../rules/outcomes.ts';
import { exchangesLeft } from '../../../rules/position.ts';
import type { Action } from '../../../rules/referee.ts';
import { BLANK, letterOf, rackTileOf, subtractTiles, type Tile } from '../../../rules/tiles.ts';
import { passesLeftAfter } from '../../../rules/turn-limits.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Switch } from '../../ui/fields.tsx';
import { useBoardLabels } from '../labels.ts';
import { displayWord } from '../input/draft-play.ts';
import type { Draft } from '../input/draft.ts';
import { keysFor, spellFromRack } from '../input/spelling.ts';
import { TileFace } from '../tile.tsx';

interface MoveDialogProps {
  readonly state: GameState;
  readonly onAction: (action: Action) => void;
  readonly onClose: () => void;
}

function toggled(chosen: readonly number[], item: number): number[] {
  return chosen.includes(item) ? chosen.filter((other) => other !== item) : [...chosen, item];
}

/** The places on a rack of some of its tiles. */
function slotsOf(rack: readonly Tile[], tiles: readonly Tile[]): number[] {
  return [...rack.keys()].filter((slot) => subtractTiles(tiles, rack.slice(0, slot)).rest.includes(rack[slot]));
}

export function ExchangeDialog(props: MoveDialogProps & { draft: Draft; suggested?: readonly Tile[] }): ReactNode {
  const { state, draft, suggested = [], onAction, onClose } = props;
  const { t } = useTranslation('board');
  const { tileSet } = state.board;
  const labels = useBoardLabels(tileSet);
  const rack = draft.tiles.map(({ tile }) => rackTileOf(tile));
  const [chosen, setChosen] = useState(() => slotsOf(rack, suggested));
  const tooMany = chosen.length > state.bagSize;
  const exchange = (): void => onAction({ kind: 'exchange', tiles: chosen.map((slot) => rack[slot]) });
  const typed = (character: string): void => {
    const [letter] =
      spellFromRack(
        tileSet,
        keysFor(tileSet, { character }),
        rack.filter((tile) => tile !== BLANK),
      ) ?? [];
    const slots = [...rack.keys()].filter((slot) => rack[slot] === (character === '?' ? BLANK : letter));
    const slot = slots.find((other) => !chosen.includes(other)) ?? slots.at(-1);
    if (slot !== undefined) setChosen(toggled(chosen, slot));
  };
  const left = exchangesLeft(state, state.turn);
  const help = [
    t('exchange.help'),
    left < Infinity && t('exchange.left', { count: left }),
    passesLeftAfter(state, { kind: 'exchange' }) === 0 && t('exchange.endsGame'),
  ];
  const ready = chosen.length > 0 && !tooMany;
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key.length === 1) typed(event.key);
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (ready) exchange();
  };
  // The focus goes on to the tiles, so that Enter exchanges them and does not undo the choice.
  const tiles = useRef<HTMLDivElement>(null);
  const chooseAll = (): void => {
    setChosen(chosen.length === rack.length ? [] : [...rack.keys()]);
    tiles.current?.querySelector('button')?.focus();
  };
  const actions = (
    <>
      <Button onClick={chooseAll}>{t(chosen.length === rack.length ? 'exchange.none' : 'exchange.all')}</Button>
      <Button variant="primary" disabled={!ready} onClick={exchange}>
        {chosen.length === 0 ? t('action.exchange') : t('exchange.confirm', { count: chosen.length })}
      </Button>
    </>
  );
  return (
    <Dialog title={t('exchange.title')} onClose={onClose} actions={actions}>
      <p className="muted small" aria-live="polite">
        {tooMany ? t('exchange.tooMany', { count: state.bagSize }) : help.filter(Boolean).join(' ')}
      </p>
      <div className="rack" dir={tileSet.direction} data-choosing>
        <div ref={tiles} className="rack-slots" data-quick-taps>
          {rack.map((tile, slot) => (
            <button
              key={slot}
              type="button"
              className="rack-slot"
              aria-label={labels.tile(tile)}
              aria-pressed={chosen.includes(slot)}
              data-autofocus={slot === 0 || undefined}
              onClick={({ currentTarget }) => {
                setChosen(toggled(chosen, slot));
                // Safari gives no focus to a button that is clicked.
                currentTarget.focus();
              }}
              onKeyDown={onKeyDown}
            >
              <span className="rack-tile">
                <TileFace tileSet={tileSet} tile={tile} look={chosen.includes(slot) ? 'pending' : 'plain'} />
              </span>
            </button>
          ))}
        </div>
      </div>
    </Dialog>
  );
}

export function ChallengeDialog({ state, onAction, onClose }: MoveDialogProps): ReactNode {
  const { t } = useTranslation('board');
  const { challenge, challengePoints, challengePer } = state.rules;
  const words = challengeableWords(state);
  const [chosen, setChosen] = useState([...words.keys()]);
  const count = challengePoints * (challengePer === 'word' ? chosen.length : 1);
  // After an out-play there is no turn left to lose.
  const risk = challenge === 'double' && state.phase === 'out-play' ? 'single' : challenge;
  const actions = (
    <>
      <Button onClick={onClose}>{t('ui:cancel')}</Button>
      <Button
        variant="primary"
        disabled={chosen.length === 0}
        data-autofocus
        onClick={() => onAction({ kind: 'challenge', words: chosen })}
      >
        {t('action.challenge')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('challenge.title')} onClose={onClose} actions={actions}>
      <p className="muted small">
        {t('challenge.help')} {t(`challenge.risk.${risk}`, { points: t('points', { count }) })}
      </p>
      <div>
        {words.map(({ tiles }, index) => (
          <Switch
            key={index}
            label={displayWord(state.board.tileSet, tiles.map(letterOf))}
            checked={chosen.includes(index)}
            onChange={() => setChosen(toggled(chosen, index))}
          />
        ))}
      </div>
    </Dialog>
  );
}
