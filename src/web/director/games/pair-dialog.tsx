import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { awaitedResults, PAIRING_SYSTEMS } from '../../../tournament/division.ts';
import type { TournamentDivision } from '../../../tournament/tournament.ts';
import { Button } from '../../ui/button.tsx';
import { SelectField } from '../../ui/fields.tsx';
import { Notice } from '../../ui/notice.tsx';
import { ActDialog } from '../shared/act-dialog.tsx';
import { useDirecting } from '../shared/directing.ts';
import { ByHandDialog } from './by-hand-dialog.tsx';

interface PairDialogProps {
  readonly division: TournamentDivision;
  readonly onPaired: (round: number) => void;
  readonly onClose: () => void;
}

/** Pairs the next round with any system, and whether or not all the results are in. */
export function PairDialog({ division, onPaired, onClose }: PairDialogProps): ReactNode {
  const { t } = useTranslation('director');
  const { act } = useDirecting();
  // Fixed, so that if another director pairs this round meanwhile, the one after is not paired by mistake.
  const [round] = useState(division.rounds.length + 1);
  const [system, setSystem] = useState(division.schedule.at(round - 1) ?? 'swiss');
  const [byHand, setByHand] = useState(system === 'manual');
  if (byHand) return <ByHandDialog {...{ division, round, onPaired, onClose }} />;
  const count = awaitedResults(division).length;
  const blocked = count > 0 && system === 'knockout';
  return (
    <ActDialog
      title={t('next.pair', { round })}
      submit={t('next.pair', { round })}
      disabled={blocked}
      onSubmit={() =>
        act({ kind: 'pair', division: division.id, round, system, force: count > 0 }).then(() => onPaired(round))
      }
      onClose={onClose}
    >
      <SelectField
        label={t('pair.system')}
        hint={t(`systems.${system}.about`)}
        value={system}
        options={PAIRING_SYSTEMS.filter((value) => value !== 'manual').map((value) => ({
          value,
          label: t(`systems.${value}.name`),
        }))}
        onChange={setSystem}
      />
      {count > 0 && system !== 'round-robin' && (
        <Notice tone="warning">{blocked ? t('pair.knockoutWaits') : t('pair.awaited', { count })}</Notice>
      )}
      <Button onClick={() => setByHand(true)}>{t('pair.byHand')}</Button>
    </ActDialog>
  );
}
