import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { LexiconPicker } from '../../words/lexicons/lexicon-picker.tsx';
import { FormDialog } from '../shared/form-dialog.tsx';

interface ListDialogProps {
  readonly list: string;
  readonly onChange: (list: string) => void;
  readonly onClose: () => void;
}

export default function ListDialog({ list, onChange, onClose }: ListDialogProps): ReactNode {
  const { t } = useTranslation('analyse');
  const [chosen, setChosen] = useState(list);
  return (
    <FormDialog title={t('list.other')} confirm={t('done')} onSubmit={() => onChange(chosen)} onClose={onClose}>
      <LexiconPicker value={chosen} onChange={setChosen} />
    </FormDialog>
  );
}
