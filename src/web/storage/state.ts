import { observable } from '../app/observable.ts';

export type StorageState = 'working' | 'refused' | 'full';

export const storageState = observable<StorageState>('working');
