/* oxlint-disable jsx-a11y/prefer-tag-over-role -- the rack is a group of buttons, not a part of a form */
import {
  type ComponentProps,
  type KeyboardEvent,
  memo,
  type ReactNode,
  useLayoutEffect,
  useRef,
  useSyncExternalStore,
} from 'react';
import { useTranslation } from 'react-i18next';
import { RACK_SIZE } from '../../../rules/tiles.ts';
import { EASING, prefersStillness } from '../flight.ts';
import { useBoardLabels } from '../labels.ts';
import { type HeldTile, inSlot } from './draft.ts';
import { TileFace } from '../tile.tsx';
import type { RackInput } from './use-rack-input.ts';
import './rack.css';

const SLIDE = { duration: 240, easing: EASING };

/** The player's tiles, inside a `InputSurface`. A tile on the board leaves a gap, which takes it back when pressed. */
export const Rack = memo(function Rack({ input, label }: { input: RackInput; label?: string }): ReactNode {
  const { t } = useTranslation('board');
  const { draft, dispatch, drag } = input;
  const { tileSet } = draft.board;
  const labels = useBoardLabels(tileSet);
  const draggedId = useSyncExternalStore(drag.subscribe, () => drag.get()?.id);
  const hovered = useSyncExternalStore(drag.subscribe, () => drag.get()?.slot);
  const shown =
    draggedId !== undefined && hovered !== undefined ? inSlot(draft.tiles, draggedId, hovered) : draft.tiles;
  const forwards = tileSet.direction === 'rtl' ? -1 : 1;

  const onKeyDown = (event: KeyboardEvent<HTMLElement>, held: HeldTile, slot: number): void => {
    const step = { ArrowLeft: -forwards, ArrowRight: forwards }[event.key];
    if (!step || event.altKey || !(slot + step in draft.tiles)) return;
    event.preventDefault();
    if (event.shiftKey) dispatch({ type: 'return', id: held.id, slot: slot + step });
    else event.currentTarget.parentElement?.querySelectorAll('button')[slot + step].focus();
  };

  return (
    <div className="rack" role="group" aria-label={label ?? t('rack')} dir={tileSet.direction}>
      <div className="rack-slots" data-quick-taps>
        {draft.tiles.map((held, slot) => (
          <Slot
            key={held.id}
            home={slot * forwards}
            shownAt={shown.indexOf(held) * forwards}
            data-held={held.at ? undefined : held.id}
            aria-label={held.at ? t('takeBack', { tile: labels.letter(held.tile) }) : labels.tile(held.tile)}
            aria-pressed={held.at ? undefined : draft.selected === held.id}
            onClick={() => dispatch({ type: 'tap-tile', id: held.id })}
            onKeyDown={(event) => onKeyDown(event, held, slot)}
          >
            {!held.at && (
              <span className="rack-tile" data-lifted={held.id === draggedId || undefined}>
                <TileFace tileSet={tileSet} tile={held.tile} />
              </span>
            )}
          </Slot>
        ))}
      </div>
    </div>
  );
});

/**
 * A button that is in each new place at once, ready for a tap, while its tile slides after it. In a drag it keeps its
 * place in the document, or a touch would be lost.
 */
function Slot({ home, shownAt, ...rest }: { home: number; shownAt: number } & ComponentProps<'button'>): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  const wasAt = useRef(shownAt);
  useLayoutEffect(() => {
    const from = wasAt.current;
    wasAt.current = shownAt;
    if (from === shownAt || prefersStillness()) return;
    button.current?.firstElementChild?.animate({ transform: [`translateX(${from - shownAt}em)`, 'none'] }, SLIDE);
  }, [shownAt]);
  const style = { translate: `${(shownAt - home) * 100}%` };
  return <button ref={button} type="button" className="rack-slot" style={style} {...rest} />;
}

/** A rack whose tiles are face down. */
export function HiddenRack(): ReactNode {
  return (
    <div className="rack" data-hidden>
      <div className="rack-slots" aria-hidden>
        {Array.from({ length: RACK_SIZE }, (_, slot) => (
          <span key={slot} className="rack-slot">
            <span className="tile" />
          </span>
        ))}
      </div>
    </div>
  );
}
