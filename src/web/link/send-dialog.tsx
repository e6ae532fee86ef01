import { Check, Copy, Share2 } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { APP_ROOT, appUrl, reachOf } from '../lib/base-url.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { copyFrom, TextField } from '../ui/fields.tsx';
import { codePath } from './paths.ts';

interface SendDialogProps {
  readonly code: string;
  /** What the link tells the opponent, or that it is only for the player's own other device. */
  readonly purpose: 'move' | 'start' | 'result' | 'device';
  /** The opponent's. */
  readonly name: string;
  /** The link has been shared or copied, which is all that the page can know. */
  readonly onSent: () => void;
  readonly onClose: () => void;
}

export function SendDialog({ code, purpose, name, onSent, onClose }: SendDialogProps): ReactNode {
  const { t } = useTranslation('link');
  const input = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<'copied' | 'selected'>();
  const url = appUrl(codePath(code));
  const canShare = 'share' in navigator;
  const onCopied = (): void => {
    setOutcome('copied');
    onSent();
  };
  const copy = async (): Promise<void> => ((await copyFrom(input.current!)) ? onCopied() : setOutcome('selected'));
  const share = async (): Promise<void> => {
    try {
      await navigator.share({ url });
      onSent();
      onClose();
    } catch (error) {
      // Closing the browser's sheet rejects too, and so does a second tap while it is open.
      const cancelled = error instanceof DOMException && ['AbortError', 'InvalidStateError'].includes(error.name);
      if (!cancelled) await copy();
    }
  };
  const actions = (
    <>
      <Button
        variant={canShare ? undefined : 'primary'}
        icon={outcome === 'copied' ? Check : Copy}
        data-autofocus={!canShare || undefined}
        onClick={() => void copy()}
      >
        {t('send.copy')}
      </Button>
      {canShare && (
        <Button variant="primary" icon={Share2} data-autofocus onClick={() => void share()}>
          {t('send.share')}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={t(`send.${purpose}.title`, { name })} onClose={onClose} actions={actions}>
      <p>{t(`send.${purpose}.text`, { name })}</p>
      <TextField
        ref={input}
        readOnly
        label={t('send.link')}
        value={url}
        onFocus={({ target }) => target.select()}
        onCopy={onCopied}
      />
      {reachOf(APP_ROOT) !== 'anywhere' && <p className="muted small">{t('send.nearby')}</p>}
      <output className="link-outcome">{outcome && t(`send.${outcome}`)}</output>
    </Dialog>
  );
}
