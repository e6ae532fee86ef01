import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { awaitedResults, MAX_ROUNDS } from '../../tournament/division.ts';
import { standingsOf } from '../../tournament/standings.ts';
import type { TournamentDivision } from '../../tournament/tournament.ts';
import { eventPath } from '../lib/event-paths.ts';
import { Button, LinkButton } from '../ui/button.tsx';
import { PairDialog } from './games/pair-dialog.tsx';
import { EntryDialog } from './players/entry-dialog.tsx';
import { ActButton } from './shared/act-button.tsx';
import { type Request, useDirecting } from './shared/directing.ts';
import { fittedSchedule } from './shared/schedule.ts';

interface NextStepProps {
  readonly division: TournamentDivision;
  /** The round whose games are in view, if any is. */
  readonly shown: number | undefined;
  readonly onRound: (round: number) => void;
}

interface Step {
  readonly title: string;
  readonly text: string;
  readonly buttons: ReactNode;
}

/** What the director should do now, with the button that does it. */
export function NextStep({ division, shown, onRound }: NextStepProps): ReactNode {
  const { t, i18n } = useTranslation('director');
  const { tournament, nameOf } = useDirecting();
  const [dialog, setDialog] = useState<'enter' | 'pair'>();
  const { id, rounds, schedule, players } = division;
  const playing = players.filter(({ withdrawn }) => !withdrawn).length;
  const awaited = awaitedResults(division);
  const round = rounds.length + 1;
  const allPaired = rounds.length >= (schedule.length || MAX_ROUNDS);
  const opens = (which: typeof dialog, label: string, primary = false): ReactNode => (
    <Button variant={primary ? 'primary' : undefined} onClick={() => setDialog(which)}>
      {label}
    </Button>
  );
  const scheduling = (next: typeof schedule): Request => ({
    kind: 'division',
    division: id,
    settings: { schedule: next },
  });

  const waiting = (): Step => {
    const open = rounds.flatMap(({ pairings }, at) => (pairings.some(({ result }) => !result) ? at + 1 : []));
    const reported = awaited.filter((pairing) => pairing.id in tournament.reports).length;
    const hint = t(tournament.venue === 'online' ? 'next.awaitedOnline' : 'next.awaitedText');
    return {
      title: t('next.awaited', { count: awaited.length }),
      text: reported > 0 ? t('next.reported', { count: reported }) : hint,
      buttons: (
        <>
          {open
            .filter((number) => number !== shown)
            .slice(0, 3)
            .map((number) => (
              <Button key={number} variant="primary" onClick={() => onRound(number)}>
                {t('next.results', { round: number })}
              </Button>
            ))}
          {!allPaired && schedule.at(round - 1) !== 'knockout' && opens('pair', t('next.pairEarly', { round }))}
        </>
      ),
    };
  };
  const finished = (): Step => {
    const winners = standingsOf(division).flatMap(({ rank, player }) => (rank === 1 ? nameOf(player.id) : []));
    return {
      title: t('next.won', { count: winners.length, names: new Intl.ListFormat(i18n.language).format(winners) }),
      text: t('next.wonText'),
      buttons: (
        <>
          <LinkButton variant="primary" to={eventPath('tournament', tournament.id)}>
            {t('next.standings')}
          </LinkButton>
          {rounds.length < MAX_ROUNDS && (
            <ActButton acts={[scheduling([...rounds.map(({ system }) => system ?? 'swiss'), 'king-of-the-hill'])]}>
              {t('next.addRound')}
            </ActButton>
          )}
        </>
      ),
    };
  };
  const pairing = (): Step => {
    const fitted = fittedSchedule(division);
    const system = schedule.at(round - 1) ?? 'swiss';
    const total = (fitted ?? schedule).length;
    const pair: Request = { kind: 'pair', division: id, round };
    return {
      title: round === 1 ? t('next.entered', { count: playing }) : t('next.complete', { round: round - 1 }),
      text: [
        t(total > 0 ? 'next.roundOf' : 'next.round', { round, total, system: t(`systems.${system}.name`) }),
        t(`systems.${system}.about`),
      ].join(' '),
      buttons: (
        <>
          {system === 'manual' ? (
            opens('pair', t('next.pair', { round }), true)
          ) : (
            <ActButton
              variant="primary"
              acts={fitted ? [scheduling(fitted), pair] : [pair]}
              onDone={() => onRound(round)}
            >
              {t('next.pair', { round })}
            </ActButton>
          )}
          {round === 1 && opens('enter', t('players.add'))}
          {system !== 'manual' && opens('pair', t('next.pairOtherwise'))}
        </>
      ),
    };
  };
  const step = (): Step => {
    if (tournament.cancelled) {
      const buttons = (
        <ActButton acts={[{ kind: 'settings', settings: { cancelled: false } }]}>{t('next.restore')}</ActButton>
      );
      return { title: t('next.cancelled'), text: t('settings.cancelText'), buttons };
    }
    if (awaited.length > 0) return waiting();
    if (allPaired) return finished();
    if (playing >= 2) return pairing();
    const text = t(tournament.open && round === 1 ? 'next.enterOpen' : 'next.enterText');
    return { title: t('next.enter'), text, buttons: opens('enter', t('players.add'), true) };
  };

  const { title, text, buttons } = step();
  return (
    <section className="card director-next" aria-label={t('next.title')}>
      <div aria-live="polite">
        <h2>{title}</h2>
        <p className="small">{text}</p>
      </div>
      <div className="row">{buttons}</div>
      {dialog === 'enter' && <EntryDialog division={division} onClose={() => setDialog(undefined)} />}
      {dialog === 'pair' && <PairDialog division={division} onPaired={onRound} onClose={() => setDialog(undefined)} />}
    </section>
  );
}
