import { ClipboardList, Download, Presentation, Printer, Share2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { TournamentReply } from '../../online/tournaments.ts';
import { standingsOf } from '../../tournament/standings.ts';
import { divisionWith, type TournamentDivision } from '../../tournament/tournament.ts';
import { appUrl } from '../lib/base-url.ts';
import { clubPath, eventPath } from '../lib/event-paths.ts';
import { ConnectionNotice } from '../online/connection.tsx';
import { ShareLink } from '../online/share-link.tsx';
import { Button, IconButton, LinkButton } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { SelectField } from '../ui/fields.tsx';
import { Notice } from '../ui/notice.tsx';
import { Page } from '../ui/page.tsx';
import { Entry } from './entry.tsx';
import { JudgeButton } from './judge-button.tsx';
import { divisionName, playerName } from './names.ts';
import { directPath, exportPath, projectorPath } from './paths.ts';
import { PlayerCard } from './player-card.tsx';
import { OpenCard } from './player-name.tsx';
import { currentRound, isOver } from './rounds.ts';
import { DivisionTabs } from './tabs.tsx';
import { useAddress } from './use-address.ts';
import { type Me, useMe } from './use-me.ts';
import { type TournamentProps, WithTournament } from './with-tournament.tsx';
import { FindName, YourGames } from './your-games.tsx';

interface DivisionProps {
  readonly tournament: TournamentReply;
  readonly division?: TournamentDivision;
}

function Facts({ tournament: { club, league, venue }, division }: DivisionProps): ReactNode {
  const { t, i18n } = useTranslation('tournament');
  const progress = (): string => {
    if (league?.endsAt) {
      const date = new Date(league.endsAt).toLocaleString(i18n.language, { dateStyle: 'medium', timeStyle: 'short' });
      return t('state.ends', { date });
    }
    if (!division || division.rounds.length === 0) return t('state.planned');
    if (isOver(division)) return t('state.finished');
    const [round, of] = [currentRound(division), division.schedule.length];
    return of >= round ? t('state.roundOf', { round, of }) : t('round', { round });
  };
  return (
    <>
      <Link to={clubPath(club.id)}>
        <bdi>{club.name}</bdi>
      </Link>
      {' · '}
      {league ? <Link to={eventPath('league', league.id)}>{t('season', league)}</Link> : t(`venue.${venue}`)} ·{' '}
      {progress()}
    </>
  );
}

interface CardDialogProps {
  readonly tournament: TournamentReply;
  readonly player: string;
  readonly me: Me;
  readonly onClose: () => void;
}

function CardDialog({ tournament, player, me, onClose }: CardDialogProps): ReactNode {
  const { t } = useTranslation('tournament');
  const division = divisionWith(tournament, player);
  const standing = division && standingsOf(division).find((each) => each.player.id === player);
  if (!standing) return null;
  const claim = (): void => {
    me.choose(player);
    onClose();
    scrollTo(0, 0);
  };
  const actions = me.player === undefined && <Button onClick={claim}>{t('card.isMe')}</Button>;
  return (
    <Dialog title={playerName(standing.player)} {...{ onClose, actions }}>
      <PlayerCard games={tournament.games} {...{ division, standing }} />
    </Dialog>
  );
}

function Tools({ tournament, division }: DivisionProps): ReactNode {
  const { t } = useTranslation('tournament');
  const { id, name, divisions } = tournament;
  const file = (format: 'csv' | 't', only?: string): ReactNode => {
    const part = only !== undefined && divisions.length > 1 ? ` ${divisionName(tournament, only)}` : '';
    return (
      <a
        className="button"
        data-size="small"
        href={appUrl(exportPath(id, format, only))}
        download={`${name}${part}.${format}`}
      >
        <Download size={16} aria-hidden />
        {t(`tools.${format}`)}
      </a>
    );
  };
  return (
    <div className="row screen-only">
      <LinkButton size="small" icon={Presentation} to={projectorPath(id)}>
        {t('tools.projector')}
      </LinkButton>
      <Button size="small" icon={Printer} onClick={() => print()}>
        {t('tools.print')}
      </Button>
      {divisions.some(({ rounds }) => rounds.length > 0) && file('csv')}
      {division && division.rounds.length > 0 && file('t', division.id)}
    </div>
  );
}

function Tournament({ tournament, server }: TournamentProps): ReactNode {
  const { t } = useTranslation('tournament');
  const address = useAddress();
  const me = useMe(tournament);
  const [card, setCard] = useState<string>();
  const [sharing, setSharing] = useState(false);
  const { id, divisions, you } = tournament;
  const division =
    divisions.find((each) => each.id === address.get('division')) ??
    divisionWith(tournament, address.get('player') ?? '') ??
    me.division ??
    divisions.at(0);
  const actions = (
    <div className="row screen-only">
      <JudgeButton tournament={tournament} />
      {you?.director && (
        <LinkButton to={directPath(id)} variant="primary" icon={ClipboardList}>
          {t('tools.direct')}
        </LinkButton>
      )}
      <IconButton variant="secondary" icon={Share2} label={t('tools.share')} onClick={() => setSharing(true)} />
    </div>
  );
  const entry = <Entry tournament={tournament} hasAccount={server.user !== null} />;
  return (
    <div className="tournament-page">
      <OpenCard value={setCard}>
        <Page title={tournament.name} lead={<Facts {...{ tournament, division }} />} actions={actions}>
          <ConnectionNotice />
          {tournament.cancelled && <Notice tone="warning">{t('cancelled')}</Notice>}
          <YourGames {...{ tournament, me }}>{me.signedIn && entry}</YourGames>
          {!me.signedIn && entry}
          {!me.division && divisions.some(({ players }) => players.length > 0) && (
            <FindName tournament={tournament} onChoose={me.choose} />
          )}
          {division && (
            <section className="stack division-view">
              {divisions.length > 1 && (
                <div className="screen-only">
                  <SelectField
                    label={t('division')}
                    hideLabel
                    value={division.id}
                    options={divisions.map((each) => ({ value: each.id, label: divisionName(tournament, each.id) }))}
                    onChange={(next) => address.set({ division: next, round: undefined, player: undefined })}
                  />
                </div>
              )}
              <DivisionTabs {...{ tournament, division }} me={me.player} />
            </section>
          )}
          <Tools {...{ tournament, division }} />
        </Page>
        {card !== undefined && <CardDialog {...{ tournament, me }} player={card} onClose={() => setCard(undefined)} />}
      </OpenCard>
      {sharing && (
        <Dialog title={t('tools.share')} onClose={() => setSharing(false)}>
          <p className="muted small">{t('tools.shareHelp')}</p>
          <ShareLink label={t('tools.link')} path={eventPath('tournament', id)} addresses={server.addresses} />
        </Dialog>
      )}
    </div>
  );
}

export default function TournamentPage(): ReactNode {
  return <WithTournament view={Tournament} />;
}
