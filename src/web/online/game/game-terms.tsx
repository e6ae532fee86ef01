/** A game's settings in a line, and in plain words a tap away. */
import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameReply } from '../../../online/games.ts';
import { LIMITS } from '../../../online/limits.ts';
import type { ClockRules } from '../../../rules/game-rules.ts';
import { DAY_MS } from '../../lib/time.ts';
import { formatDuration, settingsText } from '../labels.tsx';
import { BagHash } from './fairness.tsx';

function clockSentences(t: TFunction, language: string, clock: ClockRules | null): string[] {
  if (!clock) return [t('online:explain.untimed', { days: LIMITS.abandonedMs / DAY_MS })];
  const { initialMs, incrementMs, allowanceMs, maxOvertimeMs, overtimePenalty } = clock;
  const say = (key: string, ms: number): string => t(`online:explain.${key}`, { time: formatDuration(language, ms) });
  const overtime = maxOvertimeMs === null ? 'endlessOvertime' : maxOvertimeMs > 0 ? 'overtime' : 'noOvertime';
  return [
    allowanceMs > 0 ? say('allowance', allowanceMs) : say('bank', initialMs),
    ...(allowanceMs > 0 && initialMs > 0 ? [say('spare', initialMs)] : []),
    ...(incrementMs > 0 ? [say('increment', incrementMs)] : []),
    say(overtime, maxOvertimeMs ?? 0),
    ...(maxOvertimeMs !== 0 && overtimePenalty > 0 ? [t('online:explain.penalty', { count: overtimePenalty })] : []),
  ];
}

export function GameTerms({ reply, hash = reply.bag.hash }: { reply: GameReply; hash?: string }): ReactNode {
  const { t, i18n } = useTranslation('online');
  const { challenge, rated, allowedWords } = reply;
  return (
    <div className="game-terms muted small">
      <p>{settingsText(t, reply)}</p>
      {allowedWords.length > 0 && <p>{t('word.allowed', { words: allowedWords.join(', ') })}</p>}
      <details className="fold">
        <summary>{t('explain.title')}</summary>
        <div className="stack">
          <p>
            {t(`play:rules.challengeHelp.${challenge}`)}{' '}
            {challenge === 'void' ? !rated && t('explain.allow') : t('explain.challenge')}
          </p>
          <p>{clockSentences(t, i18n.language, reply.clock).join(' ')}</p>
          {rated && <p>{t('explain.rated')}</p>}
          <p>{t('fair.plain')}</p>
          <BagHash hash={hash} />
        </div>
      </details>
    </div>
  );
}
