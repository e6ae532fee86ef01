import { Check, Copy, Download, Save } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatGcg } from '../../formats/gcg/format.ts';
import type { Game } from '../../rules/game.ts';
import type { Position } from '../../rules/position.ts';
import { appUrl } from '../app/address.ts';
import { downloadFile } from '../storage/files.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { TextField } from '../ui/fields.tsx';
import { cgpOf, positionPath } from './position-link.ts';

function CopyField({ label, value }: { label: string; value: string }): ReactNode {
  const { t } = useTranslation('analyse');
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = async (): Promise<void> => {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(value);
      setCopied(true);
    } catch {
      // oxlint-disable-next-line typescript/no-deprecated -- plain HTTP has no other clipboard
      setCopied(document.execCommand('copy'));
    }
  };
  return (
    <div className="copy-field">
      <TextField ref={input} readOnly label={label} value={value} onFocus={({ target }) => target.select()} />
      <IconButton
        variant="secondary"
        icon={copied ? Check : Copy}
        label={t('share.copy', { what: label })}
        onClick={() => void copy()}
      />
      <output className="visually-hidden">{copied && t('share.copied')}</output>
    </div>
  );
}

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
