import type { TFunction } from 'i18next';
import { MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { LastTurn } from '../../online/games.ts';
import type { Tone } from '../ui/notice.tsx';
import './game-card.css';

export interface GameCardProps {
  readonly to: string;
  readonly picture: ReactNode;
  /** Who it is played against. */
  readonly title: string;
  /** The viewer's first. */
  readonly scores?: readonly number[];
  /** The last turn, or what kind of game it is. */
  readonly detail?: string;
  readonly status?: string;
  readonly tone?: Tone;
  /** Such as the time left. */
  readonly note?: ReactNode;
  readonly unread?: number;
  readonly urgent?: boolean;
  /** Buttons that stand below the link. */
  readonly actions?: ReactNode;
  /** An icon button that stands beside it. */
  readonly tool?: ReactNode;
}

/** Such as "Ann played QUIZ for 44". With no `name`, the turn was the viewer's. */
export function lastTurnText(t: TFunction, { kind, word, score }: LastTurn, name: string | undefined): string {
  return t(`home:last.${name === undefined ? 'own' : 'other'}.${kind}`, { name, word, score });
}

/** A game in a list, as a link that opens it. */
export function GameCard(props: GameCardProps): ReactNode {
  const { t } = useTranslation('home');
  const { to, picture, title, scores, detail, status, tone, note, unread = 0, urgent, actions, tool } = props;
  return (
    <div className="card game-card" data-urgent={urgent || undefined}>
      <Link to={to}>
        {picture}
        <strong>
          <bdi>{title}</bdi>
        </strong>{' '}
        <span className="game-card-score">{scores?.join(' – ')}</span>{' '}
        {detail && <span className="game-card-detail">{detail}</span>}{' '}
        <span className="game-card-note">
          {status && (
            <span className="badge" data-tone={tone}>
              {status}
            </span>
          )}{' '}
          <span>{note}</span>{' '}
          {unread > 0 && (
            <span className="game-card-unread">
              <MessageCircle size={12} aria-hidden />
              <span aria-hidden>{unread}</span>
              <span className="visually-hidden">{t('unread', { count: unread })}</span>
            </span>
          )}
        </span>
      </Link>
      {tool}
      {actions && <div className="game-card-actions">{actions}</div>}
    </div>
  );
}
