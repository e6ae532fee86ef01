/** The rows of clubs and their events. */
import type { Role } from '../../online/clubs.ts';
import type { DuplicatePhase } from '../../online/duplicates.ts';
import type { LogEntry } from '../../online/tournaments.ts';

export interface ClubTables {
  clubs: { id: string; name: string; invite: string; version: number; created_at: number };
  members: { id: string; club_id: string; user_id: string | null; name: string; role: Role; created_at: number };
  /** The games that the ladder counts. Those of a tournament follow its log. */
  club_results: {
    id: string;
    club_id: string;
    tournament_id: string | null;
    game_id: string | null;
    member1: string;
    member2: string;
    score1: number;
    score2: number;
    at: number;
  };
  leagues: {
    id: string;
    club_id: string;
    settings: string;
    seasons: number;
    next_at: number | null;
    created_at: number;
  };
  league_players: { league_id: string; member_id: string };
  tournaments: {
    id: string;
    club_id: string;
    league_id: string | null;
    season: number | null;
    /** The keys of the tables follow from it. */
    secret: string;
    version: number;
    /** These two follow from the acts, so that a list need not read them. */
    name: string;
    status: 'planned' | 'running' | 'finished' | 'cancelled';
    created_at: number;
  };
  /** Only ever added to. */
  acts: {
    tournament_id: string;
    number: number;
    act: string;
    source: LogEntry['source'];
    member_id: string | null;
    key: string | null;
    at: number;
  };
  /** One player's word on a game's scores. */
  score_reports: {
    tournament_id: string;
    pairing: string;
    member_id: string;
    score1: number;
    score2: number;
    device: string;
  };
  broadcasts: {
    id: string;
    user_id: string;
    club_id: string | null;
    title: string;
    delay_ms: number;
    created_at: number;
  };
  /** The game that is shown, and those that the delay holds back. */
  broadcast_games: { broadcast_id: string; number: number; game: string; at: number };
  duplicates: {
    id: string;
    user_id: string | null;
    club_id: string | null;
    setup_id: string;
    name: string;
    seconds: number;
    /** Every round, drawn when the room is made. Only those that have closed may be sent. */
    master: string;
    version: number;
    phase: DuplicatePhase;
    round: number;
    due_at: number | null;
    paused: number;
    created_at: number;
  };
  duplicate_players: { duplicate_id: string; user_id: string };
  duplicate_plays: { duplicate_id: string; round: number; user_id: string; move: string; score: number };
}
