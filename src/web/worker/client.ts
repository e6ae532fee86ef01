/** The Worker's general services. A feature with work of its own adds a service in its own folder. */
import { workerService } from './calls.ts';
import type { service as engineService } from './engine.service.ts';
import type { service as wordService } from './words.service.ts';

export const words = workerService<typeof wordService>('words');

export const engine = workerService<typeof engineService>('engine');
