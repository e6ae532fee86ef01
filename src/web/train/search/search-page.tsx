import '../shared/train.css';
import '../../words/finder/finder.css';
import './search.css';
import { Plus } from 'lucide-react';
import { type ReactNode, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import type { StudySession } from '../../../study/quiz/quiz.ts';
import {
  type Condition,
  CONDITION_TYPES,
  type ConditionType,
  type Search,
  SORTS,
  usesPlayability,
} from '../../../study/search/conditions.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { SelectField } from '../../ui/fields.tsx';
import { Page } from '../../ui/page.tsx';
import { LexiconInUse } from '../../words/lexicons/lexicon-label.tsx';
import { useCurrentLexicon } from '../../worker/lexicon-catalog.ts';
import { useStudySession } from '../store/study-session.ts';
import { BackToHub } from '../shared/parts.tsx';
import { formatSearch, parseSearch } from './address.ts';
import { ConditionRow } from './condition-row.tsx';
import { FoundWords } from './found-words.tsx';
import { SelfPlay } from './self-play.tsx';

const STARTING: readonly Condition[] = [
  { type: 'pattern', value: '' },
  { type: 'length', value: '' },
];

const EXAMPLES = {
  noU: '?includes=Q&not-includes=U',
  blank: '?anagram=SATINE%3F',
  noS: '?length=4&back-hooks=%3F&not-back-hooks=S',
  played: '?length=5&playability=1-100&sort=playability',
};

/** Safari refuses more than a few changes of address a second, and a search is not worth running at each key. */
const SETTLE_MS = 350;

function Results({ session, search }: { session: StudySession; search: Search }): ReactNode {
  const [games, setGames] = useState<number>();
  if (!usesPlayability(search)) return <FoundWords session={session} search={search} />;
  return (
    <>
      <SelfPlay list={session.list} games={games} onPlayed={setGames} />
      {games !== undefined && <FoundWords key={games} session={session} search={search} />}
    </>
  );
}

export default function SearchPage(): ReactNode {
  const { t } = useTranslation('train');
  const lexicon = useCurrentLexicon();
  const session = useStudySession();
  const [address, setAddress] = useState(useLocation().search);
  const search = useMemo(() => parseSearch(address), [address]);
  const [draft, setDraft] = useState(search.conditions.length > 0 ? search : { ...search, conditions: STARTING });
  const [adding, setAdding] = useState(false);
  const form = useRef<HTMLElement>(null);
  const added = useRef(false);
  const { conditions, sort } = draft;

  useEffect(() => {
    const { pathname } = location;
    const settled = formatSearch({ ...draft, conditions: draft.conditions.filter(({ value }) => value.trim()) });
    const timer = setTimeout(() => {
      setAddress(settled);
      if (location.pathname === pathname) history.replaceState(history.state, '', pathname + settled);
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [draft]);

  useLayoutEffect(() => {
    if (added.current) form.current?.querySelector<HTMLElement>('.train-condition:last-of-type .input')?.focus();
    added.current = false;
  });

  const add = (type: ConditionType): void => {
    added.current = true;
    setAdding(false);
    setDraft({ sort, conditions: [...conditions, { type, value: '' }] });
  };

  return (
    <Page title={t('search.title')} actions={<BackToHub />} wide>
      <div className="train-search">
        <search ref={form} className="stack train-section">
          {conditions.map((condition, at) => (
            <ConditionRow
              key={at}
              condition={condition}
              tileSet={lexicon?.tileSet}
              onChange={(changed) => setDraft({ sort, conditions: conditions.with(at, changed) })}
              onRemove={() => setDraft({ sort, conditions: conditions.toSpliced(at, 1) })}
            />
          ))}
          <div className="train-search-tools">
            <Button icon={Plus} onClick={() => setAdding(true)}>
              {t('search.add')}
            </Button>
            <SelectField
              label={t('search.sort')}
              value={sort}
              options={SORTS.map((value) => ({ value, label: t(`sorts.${value}`) }))}
              onChange={(value) => setDraft({ conditions, sort: value })}
            />
          </div>
        </search>
        <div className="stack train-section">
          {search.conditions.length > 0 ? (
            session && <Results key={session.list} session={session} search={search} />
          ) : (
            <>
              <h2>{t('search.examples.title')}</h2>
              <div className="words-examples">
                {Object.entries(EXAMPLES).map(([name, example]) => (
                  <button key={name} type="button" className="card" onClick={() => setDraft(parseSearch(example))}>
                    {t(`search.examples.${name}`)}
                  </button>
                ))}
              </div>
            </>
          )}
          {lexicon && <LexiconInUse lexicon={lexicon} />}
        </div>
      </div>
      {adding && (
        <Dialog title={t('search.add')} onClose={() => setAdding(false)}>
          <div className="train-types">
            {CONDITION_TYPES.map((type) => (
              <Button key={type} onClick={() => add(type)}>
                {t(`conditions.${type}.name`)}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </Page>
  );
}
