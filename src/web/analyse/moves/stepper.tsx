import '../../board/table/table.css';
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { Players } from '../../board/table/players.tsx';
import { IconButton } from '../../ui/button.tsx';
import { useKeyDown } from '../../ui/hooks.ts';
import { stopsOf } from '../model/analysis.ts';
import type { Editor } from '../shared/use-editor.ts';

/** Where the arrow keys have a meaning of their own. */
const TAKES_ARROWS = 'input, textarea, select, dialog, .board, .rack';

const ICONS = { first: ChevronFirst, back: ChevronLeft, forward: ChevronRight, last: ChevronLast };

/** The scores, between the buttons that step through the line. The arrow keys step too. */
export function Stepper({ cursor, goTo, line, state }: Editor): ReactNode {
  const { t } = useTranslation('analyse');
  const { variation, at } = cursor;
  const stops = stopsOf(line);
  const step = stops.indexOf(at);
  const targets = { first: 0, back: step - 1, forward: step + 1, last: stops.length - 1 };
  const leads = (name: keyof typeof ICONS): boolean => targets[name] !== step && targets[name] in stops;
  const go = (name: keyof typeof ICONS): void => {
    if (leads(name)) goTo({ variation, at: stops[targets[name]] });
  };

  useKeyDown((event) => {
    const name = ({ ArrowLeft: 'back', ArrowRight: 'forward' } as const)[event.key];
    const taken = event.target instanceof Element && event.target.closest(TAKES_ARROWS);
    if (name && !taken && !event.altKey && !event.metaKey && !event.ctrlKey) go(name);
  });

  const button = (name: keyof typeof ICONS): ReactNode => (
    <IconButton icon={ICONS[name]} label={t(`step.${name}`)} aria-disabled={!leads(name)} onClick={() => go(name)} />
  );
  const untimed = useMemo(() => ({ ...state, clocks: undefined }), [state]);
  return (
    <div className="analyse-stepper">
      {button('first')}
      {button('back')}
      <Players players={line.players} state={untimed} clockOffset={0} />
      {button('forward')}
      {button('last')}
      <output className="visually-hidden">
        {t('step.where', { step: step + 1, steps: stops.length, name: line.players[state.turn].name })}
      </output>
    </div>
  );
}
