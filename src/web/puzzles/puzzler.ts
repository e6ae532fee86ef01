import { workerService } from '../worker/calls.ts';
import type { service } from './puzzler.service.ts';

export const puzzler = workerService<typeof service>('puzzler');
