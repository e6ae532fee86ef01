import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Pairing } from '../../../tournament/division.ts';
import type { TournamentDivision } from '../../../tournament/tournament.ts';
import { matchesName, playerOf } from '../../tournament/names.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { ActDialog } from '../shared/act-dialog.tsx';
import { useDirecting } from '../shared/directing.ts';
import { byeText } from '../shared/wording.ts';
import { ByHandDialog } from './by-hand-dialog.tsx';
import { GameDialog } from './game-dialog.tsx';
import { GameRow } from './game-row.tsx';

interface RoundPanelProps {
  readonly division: TournamentDivision;
  readonly round: number;
  /** Shows a round, and stays on it when someone else pairs another. */
  readonly onRound: (round: number) => void;
}

/** The games of one round, for entering and correcting results. */
export function RoundPanel({ division, round, onRound }: RoundPanelProps): ReactNode {
  const { t } = useTranslation('director');
  const { tournament, act, nameOf } = useDirecting();
  const [search, setSearch] = useState('');
  const [dialog, setDialog] = useState<'change' | 'unpair' | { readonly pairing: string }>();
  const panel = useRef<HTMLElement>(null);
  const finder = useRef<HTMLInputElement>(null);
  const found = useRef<string>(undefined);
  const { system, pairings, byes } = division.rounds[round - 1];
  const wanted = search.trim();
  const sideIn = ({ table, players }: Pairing): number =>
    /^\d*$/.test(wanted)
      ? Number(wanted === '' || table === Number(wanted)) - 1
      : players.findIndex((player) => matchesName(nameOf(player), wanted));
  const shown = pairings.filter((pairing) => sideIn(pairing) >= 0);
  const opened = pairings.find(({ id }) => typeof dialog === 'object' && id === dialog.pairing);
  const playsOnline = (player: string): boolean =>
    tournament.venue === 'mixed' ? !!playerOf(division, player)?.remote : tournament.venue === 'online';
  const results = pairings.filter(({ result }) => result).length;
  const open = (which: typeof dialog): void => {
    onRound(round);
    setDialog(which);
  };
  const close = (): void => setDialog(undefined);

  const focusOn = ({ id }: Pairing, side = 0): void =>
    panel.current?.querySelectorAll<HTMLElement>(`[data-pairing="${id}"] input`)[side].focus();
  /** Slips that come in any order lead back to the search, and a pile in order leads down the tables. */
  const goOnFrom = (pairing: Pairing): void => {
    const at = shown.indexOf(pairing);
    const next = [...shown.slice(at + 1), ...shown.slice(0, at)].find(({ result }) => !result);
    setSearch('');
    if (next && found.current !== pairing.id) return focusOn(next);
    found.current = undefined;
    if (results + 1 < pairings.length) finder.current?.focus();
  };
  return (
    <section ref={panel} className="card stack" aria-label={t('games.round', { round })}>
      <div className="director-heading">
        <div className="row">
          <IconButton
            icon={ChevronLeft}
            label={t('games.earlier')}
            disabled={round === 1}
            onClick={() => onRound(round - 1)}
          />
          <h2>{t('games.round', { round })}</h2>
          <IconButton
            icon={ChevronRight}
            label={t('games.later')}
            disabled={round === division.rounds.length}
            onClick={() => onRound(round + 1)}
          />
          {system && <span className="badge">{t(`systems.${system}.name`)}</span>}
        </div>
        <TextField
          ref={finder}
          hideLabel
          type="search"
          autoComplete="off"
          label={t('games.find')}
          placeholder={t('games.find')}
          value={search}
          onChange={setSearch}
          onKeyDown={(event) => {
            const first = shown.find(({ result }) => !result) ?? shown.at(0);
            if (event.key !== 'Enter' || !first) return;
            event.preventDefault();
            found.current = wanted === '' ? undefined : first.id;
            focusOn(first, sideIn(first));
          }}
        />
      </div>
      <ol>
        {shown.map((pairing) => (
          <GameRow
            key={pairing.id}
            pairing={pairing}
            online={!tournament.cancelled && pairing.players.some(playsOnline)}
            onType={() => onRound(round)}
            onEntered={() => goOnFrom(pairing)}
            onMore={() => open({ pairing: pairing.id })}
          />
        ))}
      </ol>
      {shown.length === 0 && wanted !== '' && <p className="muted">{t('games.notFound')}</p>}
      {byes.length > 0 && (
        <ul className="small" aria-label={t('games.byes')}>
          {byes.map(({ player, spread }) => (
            <li key={player}>
              <strong>{nameOf(player)}</strong> {t('games.sitsOut', { worth: byeText(t, spread) })}
            </li>
          ))}
        </ul>
      )}
      <p className="field-hint">{t('games.hint')}</p>
      <div className="row">
        <Button size="small" onClick={() => open('change')}>
          {t('games.change')}
        </Button>
        {round === division.rounds.length && (
          <Button size="small" onClick={() => open('unpair')}>
            {t('games.unpair', { round })}
          </Button>
        )}
      </div>
      {opened && <GameDialog {...{ division, round }} pairing={opened} onClose={close} />}
      {dialog === 'change' && <ByHandDialog {...{ division, round }} onClose={close} />}
      {dialog === 'unpair' && (
        <ActDialog
          danger
          title={t('games.unpair', { round })}
          submit={t('games.unpair', { round })}
          onSubmit={() => act({ kind: 'unpair', division: division.id, round })}
          onClose={close}
        >
          <p>
            {t('games.unpairText')} {results > 0 && <strong>{t('games.unpairResults', { count: results })}</strong>}
          </p>
        </ActDialog>
      )}
    </section>
  );
}
