import { Check, Copy } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from './button.tsx';
import { TextField } from './fields.tsx';

/** Text with a button that copies it. If the browser refuses, the text is left selected. */
export function CopyField({ label, value }: { label: string; value: string }): ReactNode {
  const { t } = useTranslation('ui');
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const copy = async (): Promise<void> => {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(value);
      setCopied(value);
    } catch {
      // oxlint-disable-next-line typescript/no-deprecated -- plain HTTP has no other clipboard
      if (document.execCommand('copy')) setCopied(value);
    }
  };
  return (
    <div className="copy-field">
      <TextField ref={input} readOnly label={label} value={value} onFocus={({ target }) => target.select()} />
      <IconButton
        variant="secondary"
        icon={copied === value ? Check : Copy}
        label={t('copy', { what: label })}
        onClick={() => void copy()}
      />
      <output className="visually-hidden">{copied === value && t('copied')}</output>
    </div>
  );
}
