import './home.css';
import { CircleUserRound, Play, Send, SlidersHorizontal } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ServerInfo, User } from '../../../online/accounts.ts';
import { NoNetworkNotice } from '../../games/setup/summary.tsx';
import { Button, LinkButton } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { GuestForm, TaskButton } from '../forms.tsx';
import { ConnectionNotice, RequireServer } from '../connection.tsx';
import { call } from '../api/http.ts';
import { startSession, refreshSession } from '../api/session.ts';
import { listen } from '../api/socket.ts';
import { isGameEnd } from '../api/queries.ts';
import { levelName, ratingText, settingsText } from '../labels.tsx';
import { ACCOUNT_PATH } from '../paths.ts';
import { FinishedGames, ListedGames, UnfinishedGames } from './game-lists.tsx';
import { Opponents, Ratings } from './people.tsx';
import { type GameSetup, useGameSetup } from './use-game-setup.ts';

const SetupDialog = lazy(() => import('./setup-dialog.tsx'));

function Welcome({ server: { closed } }: { server: ServerInfo }): ReactNode {
  const { t } = useTranslation('online');
  return (
    <Page title={t('title')} lead={t('lead')}>
      <div className="card welcome">
        <div className="stack">
          <GuestForm
            submit={t('guest.start')}
            needsCode={closed}
            onSubmit={(name, invite) => startSession(call('createGuest', { body: { name, invite } }))}
          />
        </div>
        <ol className="welcome-steps">
          {['name', 'link', 'play'].map((step, index) => (
            <li key={step}>
              <span className="avatar" aria-hidden>
                {index + 1}
              </span>
              {t(`steps.${step}`)}
            </li>
          ))}
        </ol>
      </div>
      {!closed && <ListedGames />}
    </Page>
  );
}

function NewGame({ server, setup }: { server: ServerInfo; setup: GameSetup }): ReactNode {
  const { t } = useTranslation('online');
  const [choosing, setChoosing] = useState(false);
  const { choices, tiles, rules, hasComputer } = setup;
  const friends = choices.opponents.filter((level) => level === '').length;
  const facts = [
    ...choices.opponents.filter(Boolean).map((level) => levelName(t, level)),
    settingsText(t, { ...choices, ...rules, tiles, rated: choices.rated && !hasComputer }),
  ];
  return (
    <section className="card new-online-game" aria-label={t('setup.new')}>
      <TaskButton variant="primary" size="large" icon={friends > 0 ? Send : Play} run={() => setup.start()}>
        {friends > 0 ? t('setup.invite', { count: friends }) : t('play:setup.start')}
      </TaskButton>
      <p className="muted small">{facts.join(' · ')}</p>
      <Button size="small" icon={SlidersHorizontal} onClick={() => setChoosing(true)}>
        {t('play:setup.open')}
      </Button>
      <Suspense>
        {choosing && <SetupDialog server={server} setup={setup} onClose={() => setChoosing(false)} />}
      </Suspense>
    </section>
  );
}

function Home({ server, user }: { server: ServerInfo; user: User }): ReactNode {
  const { t } = useTranslation('online');
  const setup = useGameSetup(server);
  // The user's own rating comes with the session.
  useEffect(() => listen((message) => void (isGameEnd(message) && refreshSession())), []);
  const account = (
    <LinkButton to={ACCOUNT_PATH} size="small" icon={CircleUserRound} className="account-link">
      <span className="visually-hidden">{t('account.title')}: </span>
      <bdi>{user.name}</bdi> {user.rating.games > 0 && <span className="badge">{ratingText(user.rating)}</span>}
    </LinkButton>
  );
  return (
    <Page title={t('title')} actions={account}>
      <ConnectionNotice />
      {setup && <NewGame server={server} setup={setup} />}
      {setup?.masterAsExpert && <NoNetworkNotice />}
      <UnfinishedGames pushKey={server.pushKey} />
      {setup && <Opponents onChallenge={setup.start} />}
      <ListedGames />
      <FinishedGames />
      <Ratings user={user} />
    </Page>
  );
}

export default function OnlinePage(): ReactNode {
  const { t } = useTranslation('online');
  return (
    <RequireServer title={t('title')}>
      {(server) =>
        server.user ? <Home key={server.user.id} server={server} user={server.user} /> : <Welcome server={server} />
      }
    </RequireServer>
  );
}
