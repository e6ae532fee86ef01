import './judge.css';
import { CircleCheck, CircleX, Maximize, X } from 'lucide-react';
import { type ReactNode, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router';
import { errorMessage } from '../../i18n/error-message.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Notice } from '../../ui/notice.tsx';
import { usePageTitle } from '../../ui/page.tsx';
import { words } from '../../worker/client.ts';
import { useCurrentLexicon, useLexicons } from '../../worker/lexicon-catalog.ts';
import { useLocalQuery } from '../../lib/query.ts';
import { finder } from '../finder/finder.ts';
import { LexiconInUse, LexiconLabel, lexiconTitle } from '../lexicons/lexicon-label.tsx';
import { OtherListDialog } from '../lexicons/lexicon-picker.tsx';
import { TILE_INPUT, TileKeys } from '../tile-input.tsx';
import type { JudgeVisit } from './link.ts';

/** At a club one judge serves every table, so a verdict clears before the next players come. */
const CLEAR_AFTER = 15_000;

function toggleFullScreen(): void {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => undefined);
}

export default function JudgePage(): ReactNode {
  const { t } = useTranslation('words');
  usePageTitle(t('judge.title'));
  const navigate = useNavigate();
  const visit = useLocation().state as Partial<JudgeVisit> | null;
  const lexicons = useLexicons();
  const given = lexicons?.find(({ name }) => name === visit?.list);
  const preferred = useCurrentLexicon();
  const lexicon = given ?? preferred;
  const list = lexicon?.name;
  const screen = useRef<HTMLDialogElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [challenged, setChallenged] = useState<readonly string[]>();
  const [isChoosingList, setIsChoosingList] = useState(false);
  const load = useMemo(
    () => (list && challenged ? () => finder.judge(list, challenged) : undefined),
    [list, challenged],
  );
  const { value, error, pending } = useLocalQuery(load);
  const verdict = pending ? undefined : value;
  const typed = text.split(/[\s,;]+/).filter(Boolean);

  useLayoutEffect(() => {
    const dialog = screen.current;
    dialog?.showModal();
    input.current?.focus();
    return () => {
      dialog?.close();
      if (document.fullscreenElement) toggleFullScreen();
    };
  }, []);
  useEffect(() => void (list && words.prepare(list).catch(() => undefined)), [list]);
  useEffect(() => {
    if (!verdict || isChoosingList) return undefined;
    // Whatever is typed next replaces the words that were judged.
    input.current?.select();
    const timer = setTimeout(() => {
      setChallenged(undefined);
      setText('');
    }, CLEAR_AFTER);
    return () => clearTimeout(timer);
  }, [verdict, isChoosingList]);

  const edit = (next: string): void => {
    setText(next);
    setChallenged(undefined);
  };
  const leave = (): void => void (visit?.returns ? navigate(-1) : navigate('/words'));
  const Mark = verdict?.valid ? CircleCheck : CircleX;
  return (
    <dialog
      ref={screen}
      className="judge"
      aria-labelledby="judge-title"
      data-valid={verdict?.valid}
      onCancel={(event) => event.target === screen.current && leave()}
    >
      <div className="judge-heading">
        <h1 id="judge-title">{t('judge.title')}</h1>
        {document.fullscreenEnabled && (
          <IconButton icon={Maximize} label={t('judge.fullScreen')} onClick={toggleFullScreen} />
        )}
        <IconButton icon={X} label={t('judge.leave')} onClick={leave} />
      </div>
      <form
        className="judge-form stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (verdict) edit('');
          else if (typed.length > 0) setChallenged(typed);
          input.current?.focus();
        }}
      >
        <output className="judge-verdict">
          {verdict && (
            <>
              <Mark aria-hidden />
              <strong>{t(verdict.valid ? 'judge.valid' : 'judge.invalid')}</strong>
              <bdi>{verdict.words.join(', ')}</bdi>
            </>
          )}
        </output>
        {list && verdict?.valid === false && (
          <p className="list-verdict">
            <span>{t('judge.refusedBy', { count: verdict.words.length, name: lexiconTitle(t, list) })}</span>
            {!given && (
              <Button size="small" onClick={() => setIsChoosingList(true)}>
                {t('list.other')}
              </Button>
            )}
          </p>
        )}
        <TextField
          {...TILE_INPUT}
          ref={input}
          autoCapitalize="characters"
          enterKeyHint="go"
          label={t('judge.words')}
          hint={t('judge.hint')}
          error={error ? errorMessage(error) : undefined}
          value={text}
          onChange={edit}
        />
        {lexicon && <TileKeys tileSet={lexicon.tileSet} input={input} onChange={edit} />}
        <Button type="submit" variant={verdict ? 'secondary' : 'primary'} size="large">
          {pending && <span className="spinner" />}
          {verdict ? t('judge.next') : t('judge.submit', { count: Math.max(1, typed.length) })}
        </Button>
      </form>
      {visit?.list && lexicons && !given && <Notice tone="warning">{t('list.missing', { name: visit.list })}</Notice>}
      {given ? <LexiconLabel lexicon={given} /> : lexicon && <LexiconInUse lexicon={lexicon} />}
      {list && isChoosingList && <OtherListDialog list={list} onClose={() => setIsChoosingList(false)} />}
    </dialog>
  );
}
