import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Board } from '../../rules/board.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { formatTiles } from '../../rules/tile-text.ts';
import type { Choice, Grade, Verdict } from '../../study/review/types.ts';
import { Wording } from '../../study/review/wording.ts';
import { usePreferences } from '../lib/preferences.ts';
import './verdict.css';
import { MoveText } from '../board/tile.tsx';

export function useWording(): Wording {
  const { language, coordinates } = usePreferences();
  return useMemo(() => new Wording(language, coordinates), [language, coordinates]);
}

export function GradeBadge({ grade }: { grade: Grade }): ReactNode {
  return (
    <span className="badge" data-grade={grade}>
      {useWording().say(`grade.${grade}`)}
    </span>
  );
}

const PLAY = /(\b(?:\d{1,2}[A-Z]|[A-Z]\d{1,2}) [\p{L}\p{M}()[\]·]+)/u;

/** A sentence that names squares only as the start of plays, with the blanks in those plays drawn as blanks. */
export function Sentence({ tileSet, text }: { tileSet: TileSet; text: string }): ReactNode {
  return text
    .split(PLAY)
    .map((part, index) => (index % 2 === 0 ? part : <MoveText key={index} tileSet={tileSet} text={part} />));
}

/** The better moves, and then the one that was made. */
export const choicesOf = ({ better, played }: Verdict): Choice[] => [...better, played];

interface ChoicesProps {
  readonly board: Board;
  readonly verdict: Verdict;
  /** A place in `choicesOf`. */
  readonly chosen: number;
  readonly onChoose: (place: number) => void;
}

export function Choices({ board, verdict, chosen, onChoose }: ChoicesProps): ReactNode {
  const { t } = useTranslation('review');
  const wording = useWording();
  return (
    <ol className="choices" aria-label={t('choices')}>
      {choicesOf(verdict).map(({ move, score, leave, winProbability }, place) => (
        <li key={place}>
          <button type="button" aria-pressed={place === chosen} onClick={() => onChoose(place)}>
            <strong>
              {move.kind === 'pass' ? (
                wording.move(board, move)
              ) : (
                <MoveText tileSet={board.tileSet} text={wording.move(board, move)} />
              )}
            </strong>{' '}
            {place === verdict.better.length && <span className="badge">{t('played')}</span>}{' '}
            <bdi className="choice-leave">{formatTiles(board.tileSet, leave)}</bdi>{' '}
            <span className="choice-number">{wording.signed(score)}</span>{' '}
            <span className="choice-number" title={t('wins')}>
              <span className="visually-hidden">{t('wins')} </span>
              {wording.percent(winProbability)}
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}
