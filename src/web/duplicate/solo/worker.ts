import { workerService } from '../../worker/client.ts';
import type { service } from './duplicate.service.ts';

export const duplicateService = workerService<typeof service>('duplicate');
