import { workerService } from '../worker/client.ts';
import type { service } from './reviewer.service.ts';

export const reviewer = workerService<typeof service>('reviewer');

/** For each turn. It is fixed work, so a slow phone comes to the same verdicts as a fast computer. */
export const USUAL_ROLLOUTS = 6000;
