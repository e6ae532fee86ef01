import { ArrowUp, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { sameData } from '../../../rules/same-data.ts';
import type { TournamentDivision } from '../../../tournament/tournament.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { SelectField } from '../../ui/fields.tsx';
import { Notice } from '../../ui/notice.tsx';
import { ActDialog } from '../shared/act-dialog.tsx';
import { useDirecting } from '../shared/directing.ts';
import { byeChoices } from '../shared/wording.ts';
import { changesTo, seatingOf } from './seating.ts';

interface ByHandProps {
  readonly division: TournamentDivision;
  /** One that exists, or the next. */
  readonly round: number;
  readonly onPaired?: (round: number) => void;
  readonly onClose: () => void;
}

export function ByHandDialog({ division, round, onPaired, onClose }: ByHandProps): ReactNode {
  const { t } = useTranslation('director');
  const { act, nameOf } = useDirecting();
  const live = division.rounds.at(round - 1);
  const [before, setBefore] = useState(live);
  const [seating, setSeating] = useState(() => seatingOf(division, live));
  const [worths, setWorths] = useState<Partial<Record<string, number>>>({});
  // A seat by its number, or a player who has none.
  const [picked, setPicked] = useState<number | string>();
  const [saving, setSaving] = useState(false);
  const { tables, seats, players } = seating;
  const standing = players.filter((player) => !seats.includes(player));
  const hadBye = new Map(before?.byes.map(({ player, spread }) => [player, spread]));
  const newlyOut = standing.filter(
    (player) => !before || before.pairings.some((pairing) => pairing.players.includes(player)),
  );
  const byeOf = (player: string): number =>
    worths[player] ?? hadBye.get(player) ?? (sameData(newlyOut, [player]) ? division.byeSpread : 0);
  const changes = changesTo(seating, byeOf, before);
  const halfEmpty = tables.find((_, at) => (seats[2 * at] === '') !== (seats[2 * at + 1] === ''));
  // A result that has come in is no reason to start again: the server refuses to move its players.
  const layout = (of: typeof live): unknown => (of ? [of.pairings.map(({ id }) => id), of.byes] : null);
  const outdated = !saving && !sameData(layout(before), layout(live));
  const met = new Set(
    division.rounds
      .toSpliced(round - 1, 1)
      .flatMap(({ pairings }) => pairings.map((pairing) => pairing.players.toSorted().join())),
  );

  const setSeats = (next: readonly string[]): void => {
    setSeating({ ...seating, seats: next });
    setPicked(undefined);
  };
  const restart = (): void => {
    setBefore(live);
    setSeating(seatingOf(division, live));
    setPicked(undefined);
  };
  const save = async (): Promise<void> => {
    setSaving(true);
    await act({ kind: 'pair-by-hand', division: division.id, round, amend: !!before, ...changes }).finally(() =>
      setSaving(false),
    );
    onPaired?.(round);
  };
  const tapSeat = (at: number): void => {
    if (picked === undefined) setPicked(at);
    else if (typeof picked === 'string') setSeats(seats.with(at, picked));
    else setSeats(seats.with(at, seats[picked]).with(picked, seats[at]));
  };
  const tapPlayer = (player: string): void => {
    const at = typeof picked === 'number' ? picked : seats.indexOf('');
    if (at >= 0) setSeats(seats.with(at, player));
    else setPicked(picked === player ? undefined : player);
  };
  const seat = (at: number): ReactNode => (
    <Button
      size="small"
      aria-pressed={picked === at}
      data-empty={seats[at] === '' || undefined}
      onClick={() => tapSeat(at)}
    >
      {seats[at] === '' ? t('hand.empty') : nameOf(seats[at])}
    </Button>
  );
  return (
    <ActDialog
      wide
      title={t(before ? 'hand.changeTitle' : 'hand.title', { round })}
      submit={t('hand.save')}
      disabled={outdated || halfEmpty !== undefined || changes.pairs.length + changes.byes.length === 0}
      onSubmit={save}
      onClose={onClose}
    >
      {outdated && (
        <Notice
          tone="warning"
          action={
            <Button size="small" onClick={restart}>
              {t('hand.restart')}
            </Button>
          }
        >
          {t('hand.outdated')}
        </Notice>
      )}
      <p className="small muted">
        {t('hand.hint')} {before?.pairings.some(({ result }) => result) && t('hand.played')}
      </p>
      <ol className="stack director-list" data-quick-taps>
        {tables.map((table, at) => {
          const pair = seats.slice(2 * at, 2 * at + 2);
          const above = seats.slice(2 * at - 2, 2 * at);
          return (
            <li key={table} className="director-seats">
              <span className="director-table-number">{table}</span>
              {seat(2 * at)}
              {seat(2 * at + 1)}
              <IconButton
                size="small"
                icon={ArrowUp}
                label={t('hand.up', { table })}
                disabled={at === 0}
                onClick={() => setSeats(seats.toSpliced(2 * at - 2, 4, ...pair, ...above))}
              />
              <IconButton
                size="small"
                icon={X}
                label={t('hand.clear', { table })}
                onClick={() => setSeats(seats.toSpliced(2 * at, 2, '', ''))}
              />
              {met.has(pair.toSorted().join()) && <p className="field-hint">{t('hand.repeat')}</p>}
              {table === halfEmpty && <p className="field-hint">{t('hand.halfEmpty')}</p>}
            </li>
          );
        })}
      </ol>
      {standing.length > 0 && <h3>{t('hand.standing')}</h3>}
      <ul className="stack director-list">
        {standing.map((player) => (
          <li key={player} className="director-pair">
            <Button aria-pressed={picked === player} onClick={() => tapPlayer(player)}>
              {nameOf(player)}
            </Button>
            <SelectField
              hideLabel
              label={t('hand.bye', { name: nameOf(player) })}
              value={byeOf(player)}
              options={byeChoices(t, division.byeSpread, byeOf(player))}
              onChange={(worth) => setWorths({ ...worths, [player]: worth })}
            />
          </li>
        ))}
      </ul>
    </ActDialog>
  );
}
