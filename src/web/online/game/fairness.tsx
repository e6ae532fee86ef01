import { LockKeyhole } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type BagVerdict, checkBag } from '../../../online/fair-bag.ts';
import type { GameReply } from '../../../online/games.ts';
import { Button } from '../../ui/button.tsx';
import { CopyField } from '../../ui/fields.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { bagSightings, type Sighting } from '../collections.ts';

const SHORT_HASH = 12;

async function firstSighting(id: string, now: Sighting): Promise<Sighting> {
  const earlier = await bagSightings.get(id).catch(() => undefined);
  if (!earlier && !now.gameOver) await bagSightings.put(id, now);
  return earlier?.value ?? now;
}

/** The bag's hash as this device first saw it. */
export function useSighting(reply: GameReply | undefined): Sighting | undefined {
  const [sighting, setSighting] = useState<Sighting>();
  const { id, over: gameOver = false, bag: { hash } = {} } = reply ?? {};
  useEffect(() => {
    if (id === undefined || hash === undefined) return;
    void firstSighting(id, { hash, gameOver }).then((found) => setSighting((known) => known ?? found));
  }, [id, hash, gameOver]);
  return sighting;
}

export function BagSeal({ hash }: { hash: string }): ReactNode {
  const { t } = useTranslation('online');
  return (
    <p className="bag-seal muted small">
      <LockKeyhole size={16} aria-hidden />
      {t('fair.sealed')} <code title={hash}>{hash.slice(0, SHORT_HASH)}</code>
    </p>
  );
}

export interface Fairness {
  readonly sighting: Sighting;
  readonly seed: string | null;
  readonly verdict: BagVerdict;
}

export function useFairness({ game, bag }: GameReply, sighting: Sighting | undefined): Fairness | undefined {
  return useMemo(
    () => sighting && { sighting, seed: bag.seed, verdict: checkBag(game, { ...bag, hash: sighting.hash }) },
    [game, bag, sighting],
  );
}

export function FairnessNotice({ fairness, onOpen }: { fairness: Fairness; onOpen?: () => void }): ReactNode {
  const { t } = useTranslation('online');
  const { verdict } = fairness;
  const action = onOpen && (
    <Button size="small" variant="quiet" onClick={onOpen}>
      {t('fair.details')}
    </Button>
  );
  return (
    <Notice tone={verdict.verdict === 'fair' ? 'good' : 'danger'} action={action}>
      {t(`fair.verdicts.${verdict.verdict}`, {
        tiles: verdict.verdict === 'fair' && verdict.tiles,
        event: verdict.verdict === 'wrong-draw' && verdict.event + 1,
      })}
    </Notice>
  );
}

export function FairnessDialog(props: { fairness: Fairness; over: boolean; onClose: () => void }): ReactNode {
  const { t } = useTranslation('online');
  const { fairness, over, onClose } = props;
  const { sighting, seed } = fairness;
  return (
    <Dialog title={t('fair.title')} onClose={onClose}>
      {over && <FairnessNotice fairness={fairness} />}
      <p className="muted small">{t('fair.about')}</p>
      <CopyField label={t('fair.hash')} value={sighting.hash} />
      {seed !== null && <CopyField label={t('fair.seed')} value={seed} />}
      <p className="muted small">{t(sighting.gameOver ? 'fair.seenLate' : 'fair.seenEarly')}</p>
    </Dialog>
  );
}
