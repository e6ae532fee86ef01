import { workerService } from '../../worker/client.ts';
import type { service } from './analyst.service.ts';

export const analyst = workerService<typeof service>('analyst');
