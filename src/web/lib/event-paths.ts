/** The addresses of clubs and their events, which link to each other. */
export const CLUBS_PATH = '/clubs';
export const DUPLICATE_PATH = '/duplicate';

export const clubPath = (id: string): string => `/club/${id}`;

export const eventPath = (kind: 'tournament' | 'league' | 'duplicate' | 'broadcast', id: string): string =>
  `/${kind}/${id}`;

/** The page that makes such an event, for a club if one is given. */
export const newEventPath = (kind: 'tournament' | 'league' | 'duplicate' | 'broadcast', club?: string): string =>
  `/${kind}/new${club === undefined ? '' : `?club=${club}`}`;
