import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { exportBackup } from './backup.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { toastError } from '../ui/toast.tsx';

interface EvictionDialogProps {
  readonly onClose: () => void;
  readonly onUnderstood: () => void;
}

export default function EvictionDialog({ onClose, onUnderstood }: EvictionDialogProps): ReactNode {
  const { t } = useTranslation('app');
  const actions = (
    <Button variant="primary" onClick={onUnderstood}>
      {t('eviction.understood')}
    </Button>
  );
  return (
    <Dialog title={t('eviction.title')} onClose={onClose} actions={actions}>
      <h3>{t('eviction.install')}</h3>
      <p>{t('eviction.howToInstall')}</p>
      <h3>{t('eviction.backUp')}</h3>
      <p>{t('eviction.howToBackUp')}</p>
      <div className="row">
        <Button icon={Download} onClick={() => void exportBackup().catch(toastError)}>
          {t('settings:data.export')}
        </Button>
      </div>
    </Dialog>
  );
}
