import { workerService } from '../../worker/client.ts';
import type { service } from './finder.service.ts';

export const finder = workerService<typeof service>('finder');
