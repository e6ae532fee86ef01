/** Games in groups by what they need of the player, as the home page and the Friends page list them. */
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/button.tsx';
import './game-card.css';

const GROUPS = ['turn', 'invitations', 'news', 'study', 'waiting'] as const;

export interface ListItem {
  readonly key: string;
  readonly group: (typeof GROUPS)[number];
  /** Someone waits for it, so it is never behind "Show more". */
  readonly pinned?: boolean;
  readonly card: ReactNode;
}

/** What a folder lists on the home page. Its `home-entry.ts` exports one as `entry`. */
export interface HomeEntry {
  /** The name of a collection. Nothing is loaded while it is empty, and the items are listed again when it changes. */
  readonly collection: string;
  readonly load: () => Promise<{ listItems: () => Promise<ListItem[]> }>;
}

const FIRST_SHOWN = 4;
const MORE_SHOWN = 20;

export function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <section className="stack game-group" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

export function Cards({ items }: { items: readonly Pick<ListItem, 'key' | 'card'>[] }): ReactNode {
  return (
    <ul className="game-cards">
      {items.map(({ key, card }) => (
        <li key={key}>{card}</li>
      ))}
    </ul>
  );
}

function FoldedCards({ items }: { items: readonly ListItem[] }): ReactNode {
  const { t } = useTranslation('home');
  const [shown, setShown] = useState(FIRST_SHOWN);
  const hidden = new Set(items.filter(({ pinned }) => !pinned).slice(shown));
  return (
    <>
      <Cards items={items.filter((item) => !hidden.has(item))} />
      {hidden.size > 0 && (
        <Button variant="quiet" size="small" onClick={() => setShown(shown + MORE_SHOWN)}>
          {t('showMore', { count: hidden.size })}
        </Button>
      )}
    </>
  );
}

/** `children` stand below the games that wait for others. */
export function GameGroups({ items, children }: { items: readonly ListItem[]; children?: ReactNode }): ReactNode {
  const { t } = useTranslation('home');
  return GROUPS.map((name) => {
    const members = items.filter(({ group }) => group === name);
    if (members.length === 0) return null;
    return (
      <Group key={name} title={t(`groups.${name}`)}>
        <FoldedCards items={members} />
        {name === 'waiting' && children}
      </Group>
    );
  });
}
