/** The tournament on a wall. It turns its own pages. */
import './projector.css';
import { ChevronLeft, ChevronRight, Maximize, Pause, Play, X } from 'lucide-react';
import { QRCodeSVG } from 'qrcode.react';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { TournamentReply } from '../../online/tournaments.ts';
import { pairingsOf } from '../../tournament/division.ts';
import type { TournamentDivision } from '../../tournament/tournament.ts';
import { appUrl, reachOf } from '../lib/base-url.ts';
import { eventPath } from '../lib/event-paths.ts';
import { ConnectionNotice } from '../online/connection.tsx';
import { IconButton, LinkButton } from '../ui/button.tsx';
import { SelectField } from '../ui/fields.tsx';
import { useKeyDown, useMedia } from '../ui/hooks.ts';
import { Notice } from '../ui/notice.tsx';
import { usePageTitle } from '../ui/page.tsx';
import { EntrantsTable, playersByName } from './entrants.tsx';
import { divisionName } from './names.ts';
import { linesByName, PairingsTable } from './pairings.tsx';
import { currentRound, isOver } from './rounds.ts';
import { standingLines, StandingsTable } from './standings.tsx';
import { useAddress } from './use-address.ts';
import { type TournamentProps, WithTournament } from './with-tournament.tsx';

const PAGE_MS = 10_000;
/** projector.css sizes the type for this many. */
const ROWS = 14;
const SHOWS = ['both', 'pairings', 'standings'] as const;

interface Slide {
  readonly title: string;
  readonly columns: readonly ReactNode[];
}

const chunks = <T,>(items: readonly T[], size: number): T[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));

function useSlides(tournament: TournamentReply, divisions: readonly TournamentDivision[], show: string): Slide[] {
  const { t, i18n } = useTranslation('tournament');
  const wide = useMedia('(aspect-ratio >= 3/2)');
  return divisions.flatMap((division) => {
    const where = tournament.divisions.length > 1 ? `${divisionName(tournament, division.id)} · ` : '';
    const slides = <T,>(
      title: string,
      lines: readonly T[],
      draw: (lines: T[]) => ReactNode,
      across = wide ? 2 : 1,
    ): Slide[] => chunks(chunks(lines, ROWS).map(draw), across).map((columns) => ({ title: where + title, columns }));
    const round = currentRound(division);
    if (round === 0)
      return slides(t('entrants'), playersByName(division, i18n.language), (players) => (
        <EntrantsTable players={players} />
      ));
    const playing = division.rounds[round - 1].pairings.some(({ result }) => !result);
    const begun = pairingsOf(division).some(({ result }) => result);
    const pairings = (): Slide[] =>
      slides(
        `${t('tabs.pairings')} · ${t('round', { round })}`,
        linesByName(division, division.rounds[round - 1], i18n.language),
        (lines) => <PairingsTable {...{ tournament, division, lines }} byName />,
        1,
      );
    const when = isOver(division)
      ? t('standings.final')
      : playing
        ? t('standings.now')
        : t('standings.after', { round });
    const standings = (): Slide[] => {
      const all = standingLines(t, tournament, division);
      const draw = (lines: typeof all): ReactNode => <StandingsTable {...{ division, lines }} />;
      // Two columns leave no room for a knockout's or a league's notes.
      return slides(`${t('tabs.standings')} · ${when}`, all, draw, all.some(({ tone }) => tone) ? 1 : undefined);
    };
    if (show !== 'both') return show === 'pairings' ? pairings() : standings();
    return [...(playing ? pairings() : []), ...(begun || !playing ? standings() : [])];
  });
}

function Projector({ tournament, server }: TournamentProps): ReactNode {
  const { t } = useTranslation('tournament');
  usePageTitle(tournament.name);
  const address = useAddress();
  const show = SHOWS.find((each) => each === address.get('show')) ?? 'both';
  const only = tournament.divisions.find(({ id }) => id === address.get('division'));
  const slides = useSlides(tournament, only ? [only] : tournament.divisions, show);
  const count = Math.max(1, slides.length);
  const [turned, setTurned] = useState(0);
  const [paused, setPaused] = useState(false);
  const page = turned < count ? turned : 0;
  const turn = (by: number): void => setTurned((page + by + count) % count);
  useEffect(() => {
    const timer = paused ? undefined : setTimeout(() => setTurned((page + 1) % count), PAGE_MS);
    return () => clearTimeout(timer);
  }, [page, count, paused]);
  useKeyDown(({ key, target }) => {
    if (target instanceof HTMLSelectElement) return;
    if (key === 'ArrowRight' || key === 'PageDown') turn(1);
    if (key === 'ArrowLeft' || key === 'PageUp') turn(-1);
  });
  const leaveFullScreen = (): void => void (document.fullscreenElement && document.exitFullscreen());
  useEffect(() => leaveFullScreen, []);

  const path = eventPath('tournament', tournament.id);
  const url = server.addresses.length > 0 ? server.addresses[0] + path : appUrl(path);
  const slide = slides.at(page);
  const divisions = tournament.divisions.map(({ id }) => ({ value: id, label: divisionName(tournament, id) }));
  return (
    <div className="tournament-projector">
      <div className="projector-slide">
        <h2>{slide?.title ?? t('notPaired', { count: 0 })}</h2>
        <div className="projector-columns">
          {slide?.columns.map((column, at) => (
            <div key={at}>{column}</div>
          ))}
        </div>
      </div>
      <div className="projector-side">
        <h1>{tournament.name}</h1>
        <QRCodeSVG value={url} level="M" marginSize={4} title={t('online:share.qr')} />
        <p>{t('projector.scan')}</p>
        {reachOf(new URL(url)) === 'computer' && <Notice>{t('online:share.thisComputer')}</Notice>}
        {tournament.cancelled && <Notice tone="warning">{t('cancelled')}</Notice>}
        <ConnectionNotice />
        <p className="projector-count">{count > 1 && t('projector.page', { page: page + 1, of: count })}</p>
        <div className="row projector-controls">
          <SelectField
            label={t('tabs.label')}
            hideLabel
            value={show}
            options={SHOWS.map((value) => ({ value, label: t(value === 'both' ? 'projector.both' : `tabs.${value}`) }))}
            onChange={(next) => address.set({ show: next === 'both' ? undefined : next })}
          />
          {divisions.length > 1 && (
            <SelectField
              label={t('division')}
              hideLabel
              value={only?.id ?? ''}
              options={[{ value: '', label: t('projector.allDivisions') }, ...divisions]}
              onChange={(next) => address.set({ division: next || undefined })}
            />
          )}
          <IconButton size="small" icon={ChevronLeft} label={t('projector.previous')} onClick={() => turn(-1)} />
          <IconButton
            size="small"
            icon={paused ? Play : Pause}
            label={t(paused ? 'projector.resume' : 'projector.pause')}
            onClick={() => setPaused(!paused)}
          />
          <IconButton size="small" icon={ChevronRight} label={t('projector.next')} onClick={() => turn(1)} />
          {document.fullscreenEnabled && (
            <IconButton
              size="small"
              icon={Maximize}
              label={t('words:judge.fullScreen')}
              onClick={() =>
                document.fullscreenElement
                  ? leaveFullScreen()
                  : void document.documentElement.requestFullscreen().catch(() => undefined)
              }
            />
          )}
          <LinkButton
            to={path}
            size="small"
            variant="quiet"
            icon={X}
            aria-label={t('ui:close')}
            title={t('ui:close')}
            data-icon-only
          />
        </div>
      </div>
    </div>
  );
}

export default function ProjectorPage(): ReactNode {
  return <WithTournament view={Projector} />;
}
