import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { formatLine, formatMove } from '../../formats/notation.ts';
import type { Board } from '../../rules/board.ts';
import type { Coordinates } from '../../rules/coordinates.ts';
import { boardAfter, type Move } from '../../rules/move.ts';
import { wordsMade } from '../../rules/scoring.ts';
import { spellWord } from '../../rules/tile-text.ts';
import { useIsMissing } from '../games/use-list.ts';
import { usePreferences } from '../lib/preferences.ts';
import { Sentence } from '../review/verdict.tsx';
import { Notice, type Tone } from '../ui/notice.tsx';
import { Definition } from '../words/definition.tsx';
import { lexiconTitle } from '../words/lexicons/lexicon-label.tsx';
import type { Task } from './collections.ts';
import type { Solving } from './use-solving.ts';

function markingText(
  t: TFunction,
  { question, tried, reply }: Solving,
  list: string,
  coordinates: Coordinates,
): [Tone, string] | undefined {
  if (!tried) return undefined;
  const { board } = question.position;
  const { move, marking } = tried;
  const write = (on: Board, made: Move): string =>
    made.kind === 'pass' ? t('board:action.pass') : formatMove(on, made, { coordinates });
  switch (marking.outcome) {
    case 'phony':
      return [
        'warning',
        t('marking.phony', {
          list: lexiconTitle(t, list),
          words: marking.words.map((word) => spellWord(board.tileSet, word)).join(', '),
        }),
      ];
    case 'not-bingo':
      return ['warning', t('marking.notBingo')];
    case 'worse':
      return ['warning', t('marking.worse', { count: marking.margin })];
    case 'not-winning': {
      const ending = marking.margin === 0 ? t('marking.tie') : t('marking.loss', { count: -marking.margin });
      const refuted = marking.reply && t('marking.refuted', { reply: write(boardAfter(board, move), marking.reply) });
      return ['warning', [ending, refuted].filter(Boolean).join(' ')];
    }
    case 'on-course':
      return reply && ['good', t('marking.onCourse', { reply: write(reply.before, reply.move) })];
    case 'solved': {
      if (marking.margin !== undefined) return ['good', t('marking.won', { count: marking.margin })];
      const answer = write(board, question.answer);
      return ['good', answer === write(board, move) ? t('marking.solved') : t('marking.equal', { answer })];
    }
  }
}

/** What came of the last move, or else the hint, or else the task. Once it is over, the word's meaning follows. */
export function Feedback({ solving, hint, task }: { solving: Solving; hint?: string; task: Task }): ReactNode {
  const { t } = useTranslation('puzzles');
  const { coordinates } = usePreferences();
  const { question, tried, outcome } = solving;
  const { board } = question.position;
  const { list, game } = task;
  const isMissing = useIsMissing(list) && !outcome;
  const said: [Tone, string] | undefined = isMissing
    ? ['warning', t('needsList', { list })]
    : markingText(t, solving, list, coordinates);
  const [tone, text] = said ?? ['info', hint ?? t(`task.${question.kind}`)];
  // A mistake stays with the list of its game.
  const offersLists = isMissing || (tried?.marking.outcome === 'phony' && game === undefined);
  const move = outcome && (tried?.move ?? question.answer);
  const sequel = formatLine(board, (outcome === 'shown' && question.line) || [], { coordinates }).slice(1);
  const word = move && wordsMade(board, move).at(0);
  return (
    <>
      <div aria-live="polite">
        <Notice tone={tone}>
          {said || outcome ? <Sentence tileSet={board.tileSet} text={text} /> : text}
          {sequel.length > 0 && (
            <Sentence tileSet={board.tileSet} text={` ${t('sequel', { line: sequel.join(', ') })}`} />
          )}
          {offersLists && (
            <>
              {' '}
              <Link to="/settings">{t('otherList')}</Link>
            </>
          )}
        </Notice>
      </div>
      {word && (
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it
        <section className="puzzle-word" aria-label={spellWord(board.tileSet, word)} tabIndex={0}>
          <div>
            <h2>{spellWord(board.tileSet, word)}</h2>
            <Definition list={list} tileSet={board.tileSet} word={word} />
          </div>
        </section>
      )}
    </>
  );
}
