import { observable } from './observable.ts';

/** How many online games wait for the user. Every page shows it. */
export const waitingCount = observable(0);
