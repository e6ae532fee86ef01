import { createContext, type ReactNode, use } from 'react';
import type { Division } from '../../tournament/division.ts';
import { nameIn } from './names.ts';

/** Opens a player's card. Where there is none, as on a projector, names are plain text. */
export const OpenCard = createContext<((player: string) => void) | undefined>(undefined);

export function PlayerName({ division, id }: { division: Pick<Division, 'players'>; id: string }): ReactNode {
  const open = use(OpenCard);
  const name = <bdi>{nameIn(division, id)}</bdi>;
  if (!open) return name;
  return (
    <button type="button" className="entrant-name" onClick={() => open(id)}>
      {name}
    </button>
  );
}
