import { useState } from 'react';
import type { TournamentReply } from '../../online/tournaments.ts';
import { divisionWith, type TournamentDivision } from '../../tournament/tournament.ts';
import { readNote, writeNote } from '../board/game-notes.ts';

export interface Me {
  /** There is neither unless the reader is entered. */
  readonly player?: string;
  readonly division?: TournamentDivision;
  /** They are known by their account, and not by a name that they chose. */
  readonly signedIn: boolean;
  readonly choose: (player: string | undefined) => void;
}

/** Which player the reader is. A chosen name is remembered for all of the club's tournaments. */
export function useMe(tournament: TournamentReply): Me {
  const note = `member ${tournament.club.id}`;
  const [chosen, setChosen] = useState(() => readNote(note));
  const choose = (player: string | undefined): void => {
    writeNote(note, player);
    setChosen(player);
  };
  const member = tournament.you?.member;
  const player = [member, chosen].find((id): id is string => typeof id === 'string' && !!divisionWith(tournament, id));
  if (player === undefined) return { signedIn: false, choose };
  return { player, division: divisionWith(tournament, player), signedIn: player === member, choose };
}
