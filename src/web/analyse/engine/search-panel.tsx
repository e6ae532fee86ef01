import { Play, Square } from 'lucide-react';
import { useCallback, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Analysis } from '../../../engine/champion/types.ts';
import { formatCgp } from '../../../formats/cgp.ts';
import { parseMove } from '../../../formats/notation.ts';
import type { Move } from '../../../rules/move.ts';
import { checkMove, checkTiles } from '../../../rules/position.ts';
import { formatTiles, parseRack } from '../../../rules/tile-text.ts';
import type { SearchRequest } from './analysis.service.ts';
import { analysisService, phoniesOf } from './analysis-client.ts';
import { usePreferences } from '../../lib/preferences.ts';
import { errorMessage } from '../../i18n/error-message.ts';
import { Button } from '../../ui/button.tsx';
import { Loading, Notice } from '../../ui/notice.tsx';
import { useLocalQuery } from '../../lib/query.ts';
import { MoveField, RackField, submitting, useRefusal } from '../shared/form-dialog.tsx';
import { PhonyNote } from '../shared/list-choice.tsx';
import { moveKey } from '../model/moves.ts';
import type { PanelProps } from './move-table.tsx';
import { SearchTable } from './search-table.tsx';
import { useHistoryState } from '../shared/use-history.ts';

interface Search {
  readonly result?: Analysis;
  readonly error?: unknown;
  /** Present while it runs. What it has found by then stays. */
  readonly stop?: () => void;
}

/** Runs the champion's search, afresh whenever `request` is a new object, and follows it as it goes. */
function useSearch(request: SearchRequest): Search {
  const [state, setState] = useState<Search & { request: SearchRequest; ended: boolean }>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => {
    const controller = (running.current = new AbortController());
    let wanted = true;
    const hear = (news: Search, ended: boolean): void => {
      if (wanted) setState({ request, ended, ...news });
      // The last report of progress may arrive after the result.
      if (ended) wanted = false;
    };
    analysisService
      .search(request, (result) => hear({ result }, false), controller.signal)
      .then(
        (result) => hear({ result }, true),
        (error: unknown) => hear({ error }, true),
      );
    return () => {
      wanted = false;
      controller.abort();
    };
  }, [request]);
  const current = state?.request === request ? state : undefined;
  return { ...current, stop: current?.ended ? undefined : () => running.current?.abort() };
}

const FIRST_SECONDS = 5;
const LONGER = 4;
const MOST_SECONDS = 320;

/** The champion's view of a position: a simulation, or near the end a search for a proof. Give it a `key` for each. */
export default function SearchPanel({ list, ...props }: PanelProps): ReactNode {
  const { t } = useTranslation('analyse');
  const { coordinates } = usePreferences();
  const { position, played } = props;
  const { board, racks } = position;
  const [asked, setAsked] = useHistoryState(
    'search',
    { seconds: FIRST_SECONDS, other: racks[1], added: [] as readonly Move[] },
    formatCgp(position),
  );
  const [rackText, setRackText] = useState(() => formatTiles(board.tileSet, asked.other));
  const [moveText, setMoveText] = useState('');
  const { tryTo, refusal } = useRefusal('warning');
  const request = useMemo(() => {
    const { seconds, other, added } = asked;
    return { list, position: { ...position, racks: position.racks.with(1, other) }, seconds, played, added };
  }, [list, position, played, asked]);
  const judge = useCallback(async () => {
    const own = played ? [played, ...asked.added] : asked.added;
    const judged = await Promise.all(
      own.map(async (move) => [moveKey(move), await phoniesOf(list, board, move)] as const),
    );
    return new Map(judged.filter(([, words]) => words.length > 0));
  }, [list, board, played, asked.added]);
  const phonies = useLocalQuery(judge).value ?? new Map<string, string[]>();
  const { result, error, stop } = useSearch(request);

  const askAgain = (): void => {
    const other = parseRack(board.tileSet, rackText);
    checkTiles({ ...position, racks: racks.with(1, other) });
    const more = moveText.trim() === '' ? [] : [parseMove(board, moveText, { coordinates })];
    for (const move of more) checkMove(position, move, coordinates);
    setAsked({ ...asked, other, added: [...asked.added, ...more] });
    setMoveText('');
  };
  const seconds = Math.min(asked.seconds * LONGER, MOST_SECONDS);
  const trials = Math.max(0, ...(result?.candidates.map((candidate) => candidate.trials) ?? []));
  const status = result && t(result.exact ? 'search.proved' : `search.method.${result.method}`, { trials });
  return (
    <div className="candidates search">
      <div className="search-head">
        <p className="small muted">{status}</p>
        {!result?.exact && (
          <Button size="small" icon={stop ? Square : Play} onClick={stop ?? (() => setAsked({ ...asked, seconds }))}>
            {stop ? t('search.stop') : t('search.longer', { seconds })}
          </Button>
        )}
        <progress aria-label={t('search.title')} value={result?.progress ?? 0} data-running={!!stop || undefined} />
        <output className="visually-hidden">{!stop && status}</output>
      </div>
      {error !== undefined && <Notice tone="warning">{errorMessage(error)}</Notice>}
      {error === undefined && !result && <Loading>{t('plays.looking')}</Loading>}
      {result && <SearchTable {...props} result={result} added={asked.added} phonies={phonies} />}
      {phonies.size > 0 && (
        <PhonyNote list={list} words={[...phonies.values()].flat()}>
          {t('search.phonyStands')}
        </PhonyNote>
      )}
      <form className="analyse-pairs" onSubmit={submitting(() => tryTo(askAgain))}>
        <MoveField label={t('search.add')} value={moveText} onChange={setMoveText} />
        <div className="entry-rack">
          <RackField label={t('search.other')} value={rackText} onChange={setRackText} />
        </div>
        {refusal}
        <Button type="submit">{t('search.again')}</Button>
      </form>
    </div>
  );
}
