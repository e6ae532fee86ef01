import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { InputError } from '../../../rules/errors.ts';
import { gameState } from '../../../rules/game-state.ts';
import { errorMessage } from '../../i18n/error-message.ts';
import type { Saved } from '../../storage/collection.ts';
import { useCollection } from '../../storage/hooks.ts';
import { Button, FileButton, IconButton, LinkButton } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { TextArea } from '../../ui/fields.tsx';
import { Notice } from '../../ui/notice.tsx';
import { EncodingField } from '../../words/lexicons/import-fields.tsx';
import { TILE_INPUT } from '../../words/tile-input.tsx';
import type { Analysis } from '../model/analysis.ts';
import { analyses } from '../model/collections.ts';
import { savedAnalysisPath } from '../../games/links.ts';
import { useOpener } from './use-opening.ts';

function SavedItem({ saved, onOpen }: { saved: Saved<Analysis>; onOpen: () => void }): ReactNode {
  const { id, value, updated } = saved;
  const { t, i18n } = useTranslation('analyse');
  const [asking, setAsking] = useState(false);
  const { game } = value;
  const name = game.title || game.players.map((player) => player.name).join(' – ');
  const when = new Date(updated).toLocaleString(i18n.language, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <li>
      <Link to={savedAnalysisPath(id)} onClick={onOpen}>
        <bdi>{name}</bdi>{' '}
        <small className="muted">
          {gameState(game).scores.join(' – ')} · {when}
        </small>
      </Link>
      {asking && (
        <Button size="small" variant="danger" onClick={() => void analyses.remove(id)}>
          {t('open.confirmDelete')}
        </Button>
      )}
      <IconButton
        icon={Trash2}
        label={t('open.delete', { name })}
        aria-expanded={asking}
        onClick={() => setAsking(!asking)}
      />
    </li>
  );
}

/** Why a file or a text did not open. If it holds several games, each is offered. */
function Refusal({ error, onChoose }: { error: unknown; onChoose: (gameNumber: number) => void }): ReactNode {
  const { t } = useTranslation('analyse');
  if (!(error instanceof InputError) || error.code !== 'several-games') {
    return <Notice tone="danger">{errorMessage(error)}</Notice>;
  }
  const { count, line } = error.details;
  return (
    <>
      <Notice tone="warning">{t('open.several', { games: count, line })}</Notice>
      <div className="row">
        {Array.from({ length: Number(count) }, (_, index) => (
          <Button key={index} onClick={() => onChoose(index + 1)}>
            {t('open.game', { number: index + 1 })}
          </Button>
        ))}
      </div>
    </>
  );
}

export default function OpenDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('analyse');
  const opener = useOpener();
  const saved = useCollection(analyses) ?? [];
  const [text, setText] = useState('');
  const [encoding, setEncoding] = useState<string>();
  const [refused, setRefused] = useState<{ source: File | string; error: unknown }>();
  const open = (source: File | string, gameNumber?: number): void =>
    void opener(source, { gameNumber, encoding }).then(onClose, (error: unknown) => setRefused({ source, error }));
  return (
    <Dialog title={t('open.title')} onClose={onClose} wide>
      <div className="row">
        <FileButton label={t('open.file')} onFile={(file) => open(file)} />
        <LinkButton to="/analyse" icon={Plus} onClick={onClose}>
          {t('open.empty')}
        </LinkButton>
      </div>
      <TextArea {...TILE_INPUT} label={t('open.text')} hint={t('open.hint')} rows={3} value={text} onChange={setText} />
      {text.trim() !== '' && (
        <Button variant="primary" onClick={() => open(text)}>
          {t('open.submit')}
        </Button>
      )}
      {refused && <Refusal error={refused.error} onChoose={(gameNumber) => open(refused.source, gameNumber)} />}
      <EncodingField value={encoding} onChange={setEncoding} />
      {saved.length > 0 && (
        <section>
          <h3>{t('open.saved')}</h3>
          <ul className="saved-analyses">
            {saved.map((item) => (
              <SavedItem key={item.id} saved={item} onOpen={onClose} />
            ))}
          </ul>
        </section>
      )}
    </Dialog>
  );
}
