import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameState } from '../../../rules/game-state.ts';
import type { Player } from '../../../rules/game.ts';
import { PASS } from '../../../rules/move.ts';
import { challengeableWords } from '../../../rules/outcomes.ts';
import type { Entry } from '../../../rules/recorder.ts';
import { displayWord } from '../../board/input/draft-play.ts';
import { Segmented, SelectField, Switch } from '../../ui/fields.tsx';
import { FormDialog, RackField, ScoreField } from '../shared/form-dialog.tsx';
import { parseEntry } from '../model/moves.ts';

type Kind = 'challenge' | 'exchange' | 'pass' | 'time' | 'resign';

function kindsFor({ phase, canChallenge }: GameState): Kind[] {
  const challenge: Kind[] = canChallenge ? ['challenge'] : [];
  if (phase === 'playing') return [...challenge, 'exchange', 'pass', 'time', 'resign'];
  return [...challenge, 'time'];
}

interface EntryDialogProps {
  readonly state: GameState;
  readonly players: readonly Player[];
  readonly onEntry: (entry: Entry) => void;
  readonly onClose: () => void;
}

/** All that a score sheet may hold besides plays. A challenge goes as it went at the table, whatever our list says. */
export default function EntryDialog({ state, players, onEntry, onClose }: EntryDialogProps): ReactNode {
  const { t } = useTranslation('analyse');
  const kinds = kindsFor(state);
  const formed = challengeableWords(state);
  const [kind, setKind] = useState(kinds[0]);
  const [tiles, setTiles] = useState('');
  const [words, setWords] = useState([...formed.keys()]);
  const [verdict, setVerdict] = useState<'stood' | 'removed'>('removed');
  const [seat, setSeat] = useState(state.turn);
  const [points, setPoints] = useState('10');
  const entries: Record<Kind, () => Entry> = {
    challenge: () => ({ kind: 'challenge', valid: verdict === 'stood', words }),
    exchange: () => parseEntry(state.board, `-${tiles}`),
    pass: () => PASS,
    time: () => ({ kind: 'time-penalty', seat, points: Number(points) }),
    resign: () => ({ kind: 'forfeit', seat, reason: 'resigned' }),
  };
  return (
    <FormDialog
      title={t('entry.other')}
      confirm={t('entry.confirm')}
      onSubmit={() => onEntry(entries[kind]())}
      onClose={onClose}
    >
      <SelectField
        label={t('entry.kind')}
        value={kind}
        options={kinds.map((value) => ({ value, label: t(`entry.kinds.${value}`) }))}
        onChange={setKind}
      />
      {kind === 'exchange' && (
        <RackField required pattern=".*\S.*" label={t('entry.exchanged')} value={tiles} onChange={setTiles} />
      )}
      {kind === 'challenge' && (
        <>
          <div>
            {formed.map((word, index) => (
              <Switch
                key={index}
                label={displayWord(state.board.tileSet, word.tiles)}
                checked={words.includes(index)}
                onChange={(chosen) => setWords(chosen ? [...words, index] : words.filter((other) => other !== index))}
              />
            ))}
          </div>
          <Segmented
            label={t('entry.verdict')}
            value={verdict}
            options={(['removed', 'stood'] as const).map((value) => ({ value, label: t(`entry.${value}`) }))}
            onChange={setVerdict}
          />
        </>
      )}
      {(kind === 'time' || kind === 'resign') && (
        <SelectField
          label={t('entry.who')}
          value={seat}
          options={players.map(({ name }, value) => ({ value, label: name }))}
          onChange={setSeat}
        />
      )}
      {kind === 'time' && <ScoreField label={t('entry.points')} value={points} onChange={setPoints} />}
    </FormDialog>
  );
}
