import { defineCollection } from '../storage/collection.ts';

export const coachSettings = defineCollection<{ readonly on: boolean }>({ name: 'coach-settings', version: 1 });
