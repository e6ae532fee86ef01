/** The Worker's general services. A feature with work of its own adds a service in its own folder. */
import { workerService } from './calls.ts';
import type { service as wordService } from './words.service.ts';

export const words = workerService<typeof wordService>('words');
