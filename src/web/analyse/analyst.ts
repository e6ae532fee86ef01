import { workerService } from '../worker/calls.ts';
import type { service } from './analyst.service.ts';

export const analyst = workerService<typeof service>('analyst');
