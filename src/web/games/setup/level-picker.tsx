import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { LEVELS } from '../../../engine/levels.ts';
import '../../board/tile.css';
import './setup.css';

/** The computer's levels as a row of numbered tiles, with a few words on the one chosen. */
export function LevelPicker({ value, onChange }: { value: string; onChange: (level: string) => void }): ReactNode {
  const { t } = useTranslation('play');
  const id = useId();
  return (
    <fieldset className="field level-picker">
      <legend className="visually-hidden">{t('computer.level')}</legend>
      <div className="level-tiles">
        {LEVELS.map((level, rank) => (
          <label key={level} title={t(`levels.${level}.name`)}>
            <input
              type="radio"
              name={id}
              aria-label={`${rank + 1}, ${t(`levels.${level}.name`)}`}
              aria-describedby={level === value ? id : undefined}
              checked={level === value}
              onChange={() => onChange(level)}
            />
            <span className="tile" data-look={level === value ? 'pending' : 'plain'} aria-hidden>
              <span className="tile-letter">{rank + 1}</span>
            </span>
          </label>
        ))}
      </div>
      <p id={id} className="small muted">
        <strong>{t(`levels.${value}.name`)}.</strong> {t(`levels.${value}.about`)}
      </p>
    </fieldset>
  );
}
