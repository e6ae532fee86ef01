import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { GameScreen } from './game-screen.tsx';
import { Lobby } from './lobby.tsx';

export default function PlayPage(): ReactNode {
  const id = useSearchParams()[0].get('game');
  return id ? <GameScreen key={id} id={id} /> : <Lobby />;
}
