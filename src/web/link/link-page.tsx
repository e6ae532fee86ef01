import type { ReactNode } from 'react';
import { useLocation, useSearchParams } from 'react-router';
import { Arrival } from './arrival.tsx';
import { GameScreen } from './game-screen.tsx';
import { Lobby } from './lobby.tsx';
import './link.css';

export default function LinkPage(): ReactNode {
  const { hash } = useLocation();
  const id = useSearchParams()[0].get('game');
  if (hash) return <Arrival key={hash} code={hash.slice(1)} />;
  return id ? <GameScreen key={id} id={id} /> : <Lobby />;
}
