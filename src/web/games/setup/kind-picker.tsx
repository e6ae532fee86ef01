import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import type { RuleSettings } from '../../../rules/game-rules.ts';
import type { TileSet } from '../../../rules/tile-set.ts';
import { DEVICE_KINDS, type GameKind, kindOf } from './game-kinds.ts';
import './setup.css';

interface KindPickerProps {
  readonly kinds?: readonly GameKind[];
  readonly tileSet: TileSet;
  readonly value: RuleSettings;
  readonly onChange: (value: RuleSettings) => void;
}

/** The kinds of game side by side, with a few words on the one chosen. Under any other rules none is chosen. */
export function KindPicker({ kinds = DEVICE_KINDS, tileSet, value, onChange }: KindPickerProps): ReactNode {
  const { t } = useTranslation('play');
  const id = useId();
  const chosen = kindOf(kinds, tileSet, value);
  return (
    <fieldset className="field kind-picker">
      <legend className="visually-hidden">{t('kinds.title')}</legend>
      <div className="segmented">
        {kinds.map((kind) => (
          <label key={kind.name}>
            <input
              type="radio"
              name={id}
              aria-describedby={kind === chosen ? id : undefined}
              checked={kind === chosen}
              onChange={() => onChange(kind.rules)}
            />
            <kind.icon size={18} aria-hidden />
            {t(`kinds.${kind.name}.name`)}
          </label>
        ))}
      </div>
      <p id={id} className="field-hint">
        {t(chosen ? `kinds.${chosen.name}.about` : 'kinds.own')}
      </p>
    </fieldset>
  );
}
