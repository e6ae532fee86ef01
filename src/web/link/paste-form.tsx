import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { findLinkCode } from '../../formats/link/code.ts';
import { unlessInputError } from '../../rules/errors.ts';
import { errorMessage } from '../i18n/error-message.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { TextField } from '../ui/fields.tsx';
import { codePath } from './paths.ts';

/** Opens a link that did not open here by itself. It may come from any site, and with the message around it. */
export function PasteForm({ replace }: { replace?: boolean }): ReactNode {
  const { t } = useTranslation('link');
  const navigate = useNavigate();
  const [text, setText] = useState('');
  const [error, setError] = useState<string>();
  const open = (pasted: string): void => {
    try {
      void navigate(codePath(findLinkCode(pasted)), { replace });
    } catch (problem) {
      setError(errorMessage(problem));
    }
  };
  const change = (typed: string): void => {
    setText(typed);
    setError(undefined);
    // A whole link needs no second tap.
    if (unlessInputError(() => findLinkCode(typed))) open(typed);
  };
  return (
    <form
      className="paste-form"
      onSubmit={(event) => {
        event.preventDefault();
        open(text);
      }}
    >
      <TextField
        label={t('paste.label')}
        hint={t('paste.help')}
        error={error}
        value={text}
        onChange={change}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        enterKeyHint="go"
        data-autofocus
      />
      <Button type="submit">{t('paste.open')}</Button>
    </form>
  );
}

export function PasteDialog({ replace, onClose }: { replace?: boolean; onClose: () => void }): ReactNode {
  const { t } = useTranslation('link');
  return (
    <Dialog title={t('paste.title')} onClose={onClose}>
      <PasteForm replace={replace} />
    </Dialog>
  );
}
