import { LockKeyhole } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type BagVerdict, checkBag } from '../../../online/fair-bag.ts';
import type { GameReply } from '../../../online/games.ts';
import { Button } from '../../ui/button.tsx';
import { CopyField } from '../../ui/fields.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { seenBagHashes, type SeenHash } from '../collections.ts';

const SHORT_HASH = 12;

async function firstSeenHash(id: string, now: SeenHash): Promise<SeenHash> {
  const earlier = await seenBagHashes.get(id).catch(() => undefined);
  if (!earlier && !now.gameOver) await seenBagHashes.put(id, now);
  return earlier?.value ?? now;
}

/** The bag's hash as this device first saw it. */
export function useSeenHash(reply: GameReply | undefined): SeenHash | undefined {
  const [seenHash, setSeenHash] = useState<SeenHash>();
  const { id, over: gameOver = false, bag: { hash } = {} } = reply ?? {};
  useEffect(() => {
    if (id === undefined || hash === undefined) return;
    void firstSeenHash(id, { hash, gameOver }).then((found) => setSeenHash((known) => known ?? found));
  }, [id, hash, gameOver]);
  return seenHash;
}

export function BagHash({ hash }: { hash: string }): ReactNode {
  const { t } = useTranslation('online');
  return (
    <p className="bag-seal muted small">
      <LockKeyhole size={16} aria-hidden />
      {t('fair.sealed')} <code title={hash}>{hash.slice(0, SHORT_HASH)}</code>
    </p>
  );
}

export interface Fairness {
  readonly seenHash: SeenHash;
  readonly seed: string | null;
  readonly verdict: BagVerdict;
}

export function useFairness({ game, bag }: GameReply, seenHash: SeenHash | undefined): Fairness | undefined {
  return useMemo(
    () => seenHash && { seenHash, seed: bag.seed, verdict: checkBag(game, { ...bag, hash: seenHash.hash }) },
    [game, bag, seenHash],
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
  const { seenHash, seed } = fairness;
  return (
    <Dialog title={t('fair.title')} onClose={onClose}>
      {over && <FairnessNotice fairness={fairness} />}
      <p>{t('fair.plain')}</p>
      <details className="fold">
        <summary>{t('fair.how')}</summary>
        <div className="stack">
          <p className="muted small">{t('fair.about')}</p>
          <CopyField label={t('fair.hash')} value={seenHash.hash} />
          {seed !== null && <CopyField label={t('fair.seed')} value={seed} />}
          <p className="muted small">{t(seenHash.gameOver ? 'fair.seenLate' : 'fair.seenEarly')}</p>
        </div>
      </details>
    </Dialog>
  );
}
