/** One player reports a game's scores, and the other confirms or corrects them. */
import { Check, Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { TournamentReply } from '../../online/tournaments.ts';
import { type Division, MAX_GAME_SCORE, type Pairing, type Scores } from '../../tournament/division.ts';
import { readNote, writeNote } from '../board/game-notes.ts';
import { errorMessage } from '../i18n/error-message.ts';
import { useObservable } from '../lib/observable.ts';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/fields.tsx';
import { Loading, Notice } from '../ui/notice.tsx';
import { winnerOf } from './labels.ts';
import { nameIn } from './names.ts';
import { deliveries, sendReport } from './unsent-reports.ts';

function readScore(text: string): number | undefined {
  const plain = text.normalize('NFKC').trim().replace(/^[−–]/, '-');
  return /^-?\d+$/.test(plain) && Math.abs(Number(plain)) <= MAX_GAME_SCORE ? Number(plain) || 0 : undefined;
}

interface GameProps {
  readonly division: Division;
  readonly pairing: Pairing;
}

/** In words, so that scores in the wrong order are noticed. */
function Margin({ division, pairing, scores }: GameProps & { scores: Scores }): ReactNode {
  const { t } = useTranslation('tournament');
  const winner = winnerOf({ ...pairing, result: { scores } });
  if (winner === undefined) return t('score.tie');
  return t('score.margin', {
    name: nameIn(division, pairing.players[winner]),
    points: Math.abs(scores[0] - scores[1]),
  });
}

export function ScoreSummary({ division, pairing, scores }: GameProps & { scores: Scores }): ReactNode {
  return (
    <div className="score-summary">
      <dl>
        {pairing.players.map((player, side) => (
          <div key={player}>
            <dt>
              <bdi>{nameIn(division, player)}</bdi>
            </dt>
            <dd>{scores[side]}</dd>
          </div>
        ))}
      </dl>
      <p className="muted small">
        <Margin {...{ division, pairing, scores }} />
      </p>
    </div>
  );
}

interface FieldsProps extends GameProps {
  readonly typed: readonly string[];
  readonly onType: (typed: readonly string[]) => void;
  readonly onSend: (scores: Scores) => void;
  readonly onCancel?: () => void;
}

function ScoreFields({ division, pairing, typed, onType, onSend, onCancel }: FieldsProps): ReactNode {
  const { t } = useTranslation('tournament');
  const [tried, setTried] = useState(false);
  const [first, second] = typed.map(readScore);
  const scores = first !== undefined && second !== undefined && ([first, second] as const);
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (scores) onSend(scores);
        else setTried(true);
      }}
    >
      <div className="score-fields">
        {pairing.players.map((player, side) => (
          <TextField
            key={player}
            label={nameIn(division, player)}
            inputMode="numeric"
            autoComplete="off"
            value={typed[side]}
            error={
              tried && readScore(typed[side]) === undefined ? t('score.invalid', { most: MAX_GAME_SCORE }) : undefined
            }
            onChange={(text) => onType(typed.with(side, text))}
          />
        ))}
      </div>
      <output className="muted small">
        {scores ? <Margin {...{ division, pairing, scores }} /> : t('score.hint')}
      </output>
      <Button type="submit" variant="primary" size="large">
        {t('score.send')}
      </Button>
      {onCancel && <Button onClick={onCancel}>{t('ui:cancel')}</Button>}
    </form>
  );
}

interface ScoreFormProps extends GameProps {
  readonly tournament: TournamentReply;
  /** Who reports. */
  readonly player: string;
  readonly tableKey?: string;
}

/** Give it the pairing's id as its key. */
export function ScoreForm({
  tournament: { id, reports },
  division,
  pairing,
  player,
  tableKey,
}: ScoreFormProps): ReactNode {
  const { t } = useTranslation('tournament');
  const note = `scores ${id} ${pairing.id}`;
  const [typed, setTyped] = useState<readonly string[]>(() => {
    const kept = readNote(note);
    return Array.isArray(kept) && kept.length === 2 ? kept.map(String) : ['', ''];
  });
  const [correcting, setCorrecting] = useState(false);
  const delivery = useObservable(deliveries).find(
    (each) => each.tournament === id && each.report.pairing === pairing.id,
  );
  const report = pairing.id in reports ? reports[pairing.id] : undefined;
  const name = nameIn(division, pairing.players[Number(pairing.players[0] === player)]);
  const game = { division, pairing };
  const type = (next: readonly string[]): void => {
    writeNote(note, next);
    setTyped(next);
  };
  const send = (scores: Scores): void => {
    setCorrecting(false);
    sendReport(id, { pairing: pairing.id, player, scores, tableKey });
  };

  if (delivery && delivery.state !== 'refused') {
    return (
      <div className="stack">
        <ScoreSummary {...game} scores={delivery.report.scores} />
        {delivery.state === 'delayed' ? (
          <Notice tone="warning">{t('score.delayed')}</Notice>
        ) : (
          <Loading>{t('score.sending')}</Loading>
        )}
      </div>
    );
  }
  const refusal = delivery?.report.player === player && <Notice tone="danger">{errorMessage(delivery.error)}</Notice>;
  if (!report || correcting) {
    return (
      <div className="stack">
        {refusal}
        <ScoreFields
          {...game}
          typed={typed}
          onType={type}
          onSend={send}
          onCancel={report && (() => setCorrecting(false))}
        />
      </div>
    );
  }
  const own = report.player === player;
  const differs =
    typed.every((text) => readScore(text) !== undefined) && typed.map(readScore).join() !== report.scores.join();
  const correct = (): void => {
    if (own || !differs) type(report.scores.map(String));
    setCorrecting(true);
  };
  return (
    <div className="stack">
      {refusal}
      <Notice tone={own ? 'good' : differs ? 'warning' : 'info'}>
        <output>{t(own ? 'score.sent' : differs ? 'score.differs' : 'score.check', { name })}</output>
      </Notice>
      <ScoreSummary {...game} scores={report.scores} />
      {!own && (
        <Button variant="primary" size="large" icon={Check} onClick={() => send(report.scores)}>
          {t('score.confirm')}
        </Button>
      )}
      <Button icon={Pencil} onClick={correct}>
        {t('score.correct')}
      </Button>
    </div>
  );
}
