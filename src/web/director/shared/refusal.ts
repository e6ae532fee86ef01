import i18next from 'i18next';
import { errorMessage } from '../../i18n/error-message.ts';
import { codeOf } from '../../online/api/http.ts';
import { toast } from '../../ui/toast.tsx';

/** The console offers only what its own copy allows, so these mean that someone else has acted first. */
const CONFLICTS = ['wrong-round', 'has-result', 'no-such-pairing', 'no-such-player', 'no-such-division'];

export const refusalText = (error: unknown): string =>
  CONFLICTS.includes(codeOf(error)) ? `${i18next.t('director:conflict')} ${errorMessage(error)}` : errorMessage(error);

export const toastRefusal = (error: unknown): void => toast(refusalText(error), { tone: 'danger' });
