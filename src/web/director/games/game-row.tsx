import { Check, Ellipsis } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { sameData } from '../../../rules/same-data.ts';
import type { Pairing, Result } from '../../../tournament/division.ts';
import { codeOf } from '../../online/api/http.ts';
import { gamePath } from '../../online/paths.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { toast } from '../../ui/toast.tsx';
import { ActButton } from '../shared/act-button.tsx';
import { useDirecting } from '../shared/directing.ts';
import { refusalText } from '../shared/refusal.ts';
import { resultText } from '../shared/wording.ts';
import { doubtAbout, parseScore } from './scores.ts';

interface Draft {
  readonly texts: readonly string[];
  /** The result that stood when the typing began. */
  readonly replaces: Result | null;
}

/** Scores that are typed and not yet saved. They outlast their rows, so a look at another round loses none. */
const drafts = new Map<string, Draft>();

interface GameRowProps {
  readonly pairing: Pairing;
  /** Whether it should be played online. */
  readonly online: boolean;
  readonly onType: () => void;
  /** The scores are on their way, and the next game can be typed. */
  readonly onEntered: () => void;
  readonly onMore: () => void;
}

/** One table, with a box for each score. Enter goes to the other box, and then saves. */
export function GameRow({ pairing, online, onType, onEntered, onMore }: GameRowProps): ReactNode {
  const { t } = useTranslation('director');
  const { tournament, act, nameOf } = useDirecting();
  const { id, table, players, result } = pairing;
  const draftKey = `${tournament.id} ${id}`;
  const [draft, showDraft] = useState(drafts.get(draftKey));
  const [doubt, setDoubt] = useState<string>();
  const [sending, setSending] = useState(false);
  const row = useRef<HTMLLIElement>(null);
  const visited = useRef(new Set<number>());
  const fieldId = useId();
  const saved = result && 'scores' in result ? result.scores : undefined;
  const texts = draft?.texts ?? saved?.map(String) ?? ['', ''];
  const [first, second] = texts.map(parseScore);
  const unsaved = draft !== undefined && !sameData(saved ?? null, [first, second]) && texts.some(Boolean);
  const overtaken = unsaved && !sending && !sameData(draft.replaces, result);
  const report = result ? undefined : (tournament.reports[id] as (typeof tournament.reports)[string] | undefined);
  const game = tournament.games[id] as string | undefined;

  const setDraft = (next?: Draft): void => {
    if (next) drafts.set(draftKey, next);
    else drafts.delete(draftKey);
    showDraft(next);
    setDoubt(undefined);
  };
  // A draft that says nothing new would hide a later change.
  if (draft && !unsaved && !sameData(draft.replaces, result)) showDraft(undefined);
  useEffect(() => {
    if (!draft) drafts.delete(draftKey);
  }, [draft, draftKey]);

  const focus = (side: number): void => row.current?.querySelectorAll('input')[side].focus();
  const send = async (scores: readonly [number, number], replaces: Result | null): Promise<void> => {
    setDoubt(undefined);
    setSending(true);
    try {
      await act({ kind: 'result', pairing: id, result: { scores }, replaces });
      setDraft();
    } catch (error) {
      // The row may be out of sight by now, or gone.
      const typed = resultText(t, nameOf, players, { scores });
      const why = codeOf(error) === 'result-changed' ? t('games.changed', { table }) : refusalText(error);
      toast(`${t('games.notSaved', { result: typed })} ${why}`, { tone: 'danger' });
    }
    setSending(false);
  };
  const save = (replaces = draft?.replaces ?? null): void => {
    if (sending) return;
    if (!unsaved) return onEntered();
    if (first === undefined || second === undefined) {
      setDoubt('invalid');
      return focus(first === undefined ? 0 : 1);
    }
    const unlikely = doubtAbout([first, second]);
    if (unlikely && doubt !== unlikely) return setDoubt(unlikely);
    void send([first, second], replaces);
    visited.current.clear();
    onEntered();
  };
  const onKeyDown = (event: KeyboardEvent, side: number): void => {
    if (event.key === 'Escape' && !sending) setDraft();
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (event.repeat) return;
    const other = 1 - side;
    // The keys are the same for a correction, or its second score would land in the next game.
    if (texts[side] !== '' && (texts[other] === '' || !visited.current.has(other))) focus(other);
    else if (event.key === 'Enter' && !overtaken) save();
  };

  return (
    <li ref={row} className="director-game" data-pairing={id} data-done={(result && !unsaved) || undefined}>
      <span className="director-table-number">
        <span className="visually-hidden">{t('games.table')} </span>
        {table}
      </span>
      {players.map((player, side) => (
        <div key={player} className="director-side" data-side={side}>
          <label htmlFor={fieldId + side} data-won={(saved && saved[side] > saved[1 - side]) || undefined}>
            {nameOf(player)}
          </label>
          <input
            id={fieldId + side}
            className="input"
            inputMode="numeric"
            enterKeyHint="next"
            autoComplete="off"
            value={texts[side]}
            readOnly={sending}
            aria-invalid={doubt === 'invalid' && parseScore(texts[side]) === undefined}
            onFocus={({ target, relatedTarget }) => {
              if (!row.current?.contains(relatedTarget)) visited.current.clear();
              visited.current.add(side);
              target.select();
            }}
            onKeyDown={(event) => onKeyDown(event, side)}
            onChange={({ target }) => {
              setDraft({ texts: texts.with(side, target.value), replaces: unsaved ? draft.replaces : result });
              onType();
            }}
          />
        </div>
      ))}
      <div className="director-game-action">
        {sending && <span className="spinner" />}
        {!sending && unsaved && !overtaken && (
          <IconButton variant="primary" icon={Check} label={t('games.save', { table })} onClick={() => save()} />
        )}
        {!sending && (!unsaved || overtaken) && (
          <IconButton icon={Ellipsis} label={t('games.more', { table })} onClick={onMore} />
        )}
      </div>
      <div className="director-game-notes">
        {result && !saved && <p className="small muted">{resultText(t, nameOf, players, result)}</p>}
        {game !== undefined && !result && (
          <Link className="small" to={gamePath(game)}>
            {t('games.online')}
          </Link>
        )}
        {game === undefined && !result && online && <p className="small muted">{t('games.noGame')}</p>}
        {doubt && (
          <Notice tone="warning">
            {t(`games.doubts.${doubt}`)} {doubt !== 'invalid' && t('games.again')}
          </Notice>
        )}
        {overtaken && (
          <Notice
            tone="warning"
            action={
              <div className="row">
                <Button size="small" onClick={() => setDraft()}>
                  {t('games.keepTheirs')}
                </Button>
                <Button size="small" onClick={() => save(result)}>
                  {t('games.useMine')}
                </Button>
              </div>
            }
          >
            {t('games.overtaken', { result: resultText(t, nameOf, players, result) })}
          </Notice>
        )}
        {report && (
          <Notice
            action={
              <ActButton
                size="small"
                variant="primary"
                acts={[{ kind: 'result', pairing: id, result: { scores: report.scores } }]}
              >
                {t('games.confirm')}
              </ActButton>
            }
          >
            {t('games.reported', { name: nameOf(report.player), result: resultText(t, nameOf, players, report) })}{' '}
            {doubtAbout(report.scores) && t(`games.doubts.${doubtAbout(report.scores)}`)}
          </Notice>
        )}
      </div>
    </li>
  );
}
