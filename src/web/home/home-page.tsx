import { Plus, Users } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { GameGroups, Group, type ListItem } from '../games/game-groups.tsx';
import { Button, LinkButton } from '../ui/button.tsx';
import { Page } from '../ui/page.tsx';
import { StartButtons } from './start-buttons.tsx';
import { useDeviceItems } from './use-device-items.ts';
import { Welcome } from './welcome.tsx';
import './home.css';

/** With more items than this, the buttons that start a game are likely to be out of sight. */
const FEW_ITEMS = 3;

function YourGames({ items, loading }: { items: readonly ListItem[]; loading: boolean }): ReactNode {
  const { t } = useTranslation('home');
  const starts = useRef<HTMLDivElement>(null);
  const jump = items.length > FEW_ITEMS && (
    <Button size="small" icon={Plus} onClick={() => starts.current?.focus()}>
      {t('newGame')}
    </Button>
  );
  return (
    <div className="home-games">
      <Page title={t('title')} actions={jump}>
        {!loading && items.every(({ group }) => group === 'waiting') && <p className="muted">{t('nothing')}</p>}
        <GameGroups items={items} />
        {!loading && (
          <div ref={starts} id="new-game" tabIndex={-1}>
            <Group title={t('newGame')}>
              <StartButtons>
                <LinkButton to="/online" size="large" icon={Users}>
                  {t('friend')}
                </LinkButton>
              </StartButtons>
            </Group>
          </div>
        )}
      </Page>
    </div>
  );
}

export default function HomePage(): ReactNode {
  const { used, loading, items } = useDeviceItems();
  if (used === undefined) return null;
  return used ? <YourGames items={items} loading={loading} /> : <Welcome />;
}
