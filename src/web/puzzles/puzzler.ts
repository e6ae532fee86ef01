import { workerService } from '../worker/client.ts';
import type { service } from './puzzler.service.ts';

export const puzzler = workerService<typeof service>('puzzler');
