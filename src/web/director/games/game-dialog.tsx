import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { BYE_SPREAD, MAX_GAME_SCORE, type Result } from '../../../tournament/division.ts';
import type { PlacedPairing } from '../../../tournament/tournament.ts';
import { gamePath } from '../../online/paths.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { NumberField } from '../../ui/fields.tsx';
import { ActButton } from '../shared/act-button.tsx';
import { useDirecting } from '../shared/directing.ts';
import { resultText } from '../shared/wording.ts';

/** All that can happen to a game, other than a score. */
export function GameDialog({ division, round, pairing, onClose }: PlacedPairing & { onClose: () => void }): ReactNode {
  const { t } = useTranslation('director');
  const { tournament, nameOf } = useDirecting();
  const { id, table, players, result } = pairing;
  const [spread, setSpread] = useState(result && 'absent' in result ? result.spread : BYE_SPREAD);
  const setResult = (label: string, next: Result | null): ReactNode => (
    <ActButton acts={[{ kind: 'result', pairing: id, result: next, replaces: result }]} onDone={onClose}>
      {label}
    </ActButton>
  );
  const forfeitOf = (player: string): ReactNode =>
    setResult(t('game.absent', { name: nameOf(player) }), { absent: [player], spread });
  return (
    <Dialog title={t('game.title', { round, table })} onClose={onClose}>
      <p>{resultText(t, nameOf, players, result)}</p>
      {id in tournament.games && (
        <p className="small">
          <Link to={gamePath(tournament.games[id])}>{t('game.open')}</Link> {t('game.onlineHint')}
        </p>
      )}
      {result ? (
        setResult(t('game.clear'), null)
      ) : (
        <ActButton
          acts={[
            { kind: 'pair-by-hand', division: division.id, round, amend: true, pairs: [[players[1], players[0]]] },
          ]}
          onDone={onClose}
        >
          {t('game.swapStart', { name: nameOf(players[1]) })}
        </ActButton>
      )}
      <h3>{t('game.forfeit')}</h3>
      <div className="stack director-list">
        {forfeitOf(players[0])}
        {forfeitOf(players[1])}
        {setResult(t('game.bothAbsent'), { absent: players, spread })}
      </div>
      <NumberField label={t('game.spread')} value={spread} least={0} most={MAX_GAME_SCORE} onChange={setSpread} />
    </Dialog>
  );
}
