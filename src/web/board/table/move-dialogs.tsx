import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameState } from '../../../rules/game-state.ts';
import { challengeableWords } from '../../../rules/outcomes.ts';
import type { Action } from '../../../rules/referee.ts';
import { BLANK, rackTileOf, subtractTiles, type Tile } from '../../../rules/tiles.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Switch } from '../../ui/fields.tsx';
import { useBoardWords } from '../board-words.ts';
import { displayWord } from '../draft-play.ts';
import type { Draft } from '../draft.ts';
import { keysFor, spellFromRack } from '../spelling.ts';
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
  const words = useBoardWords(tileSet);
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
  const actions = (
    <>
      <Button onClick={() => setChosen(chosen.length === rack.length ? [] : [...rack.keys()])}>
        {t(chosen.length === rack.length ? 'exchange.none' : 'exchange.all')}
      </Button>
      <Button variant="primary" disabled={chosen.length === 0 || tooMany} onClick={exchange}>
        {chosen.length === 0 ? t('action.exchange') : t('exchange.confirm', { count: chosen.length })}
      </Button>
    </>
  );
  return (
    <Dialog title={t('exchange.title')} onClose={onClose} actions={actions}>
      <p className="muted small" aria-live="polite">
        {tooMany ? t('exchange.tooMany', { count: state.bagSize }) : t('exchange.help')}
      </p>
      <div className="rack" dir={tileSet.direction} data-choosing>
        <div className="rack-slots" data-quick-taps>
          {rack.map((tile, slot) => (
            <button
              key={slot}
              type="button"
              className="rack-slot"
              aria-label={words.tile(tile)}
              aria-pressed={chosen.includes(slot)}
              data-autofocus={slot === 0 || undefined}
              onClick={() => setChosen(toggled(chosen, slot))}
              onKeyDown={({ key }) => key.length === 1 && typed(key)}
            >
              <span className="rack-tile">
                <TileFace tileSet={tileSet} tile={tile} look={chosen.includes(slot) ? 'trial' : 'plain'} />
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
            label={displayWord(state.board.tileSet, tiles)}
            checked={chosen.includes(index)}
            onChange={() => setChosen(toggled(chosen, index))}
          />
        ))}
      </div>
    </Dialog>
  );
}
