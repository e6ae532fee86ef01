import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '../ui/button.tsx';
import { ConfirmDialog } from '../ui/dialog.tsx';

interface ItemProps {
  readonly name: string;
  readonly about: string;
  readonly badge?: ReactNode;
  /** Only what the user brought can be removed. */
  readonly removal?: { readonly warning: string; readonly run: () => Promise<void> };
}

export function Item({ name, about, badge, removal }: ItemProps): ReactNode {
  const { t } = useTranslation('settings');
  const [asking, setAsking] = useState(false);
  return (
    <li>
      <div>
        <strong>{name}</strong> {badge}
        <p className="muted small">{about}</p>
      </div>
      {removal && <IconButton icon={Trash2} label={t('removeNamed', { name })} onClick={() => setAsking(true)} />}
      {removal && asking && (
        <ConfirmDialog
          danger
          title={t('removeNamed', { name })}
          confirm={t('remove')}
          onConfirm={() => void removal.run()}
          onClose={() => setAsking(false)}
        >
          <p>{removal.warning}</p>
        </ConfirmDialog>
      )}
    </li>
  );
}
