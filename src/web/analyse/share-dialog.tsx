import { Download, Save } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatGcg } from '../../formats/gcg/format.ts';
import type { Game } from '../../rules/game.ts';
import type { Position } from '../../rules/position.ts';
import { appUrl } from '../app/address.ts';
import { downloadFile } from '../storage/files.ts';
import { Button } from '../ui/button.tsx';
import { CopyField } from '../ui/copy-field.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { cgpOf, positionPath } from './position-link.ts';

interface ShareDialogProps {
  readonly line: Game;
  readonly position: Position;
  readonly list?: string;
  /** Missing once the analysis is saved, as it is after any change. */
  readonly onSave?: () => void;
  readonly onClose: () => void;
}

export default function ShareDialog({ line, position, list, onSave, onClose }: ShareDialogProps): ReactNode {
  const { t } = useTranslation('analyse');
  const name = (line.title || line.players.map((player) => player.name).join('-')).slice(0, 60);
  const lexicon = line.lexicon ?? list;
  return (
    <Dialog title={t('share.title')} onClose={onClose}>
      <CopyField label={t('share.link')} value={appUrl(positionPath(position, lexicon))} />
      <CopyField label={t('share.cgp')} value={cgpOf(position, lexicon)} />
      <div className="row">
        <Button icon={Download} onClick={() => downloadFile(`${name}.gcg`, formatGcg(line))}>
          {t('share.gcg')}
        </Button>
        {onSave && (
          <Button icon={Save} onClick={onSave}>
            {t('share.save')}
          </Button>
        )}
      </div>
      <output className="muted small">{t(onSave ? 'share.unsaved' : 'share.saved')}</output>
    </Dialog>
  );
}
