import { eventPath } from '../lib/event-paths.ts';

export const directPath = (id: string): string => `${eventPath('tournament', id)}/direct`;

export const projectorPath = (id: string): string => `${eventPath('tournament', id)}/projector`;

/** What a table's QR code leads to. */
export const tablePath = (id: string, division: string, table: number, key: string): string =>
  `${eventPath('tournament', id)}/table/${division}/${table}?key=${key}`;

export const exportPath = (id: string, format: 'csv' | 't', division?: string): string =>
  `/api/tournaments/${id}/export?format=${format}${division === undefined ? '' : `&division=${division}`}`;
