import { useCatchingUp } from './use-auto-review.ts';

/** It shows nothing. On the hub, it sees to it that the cards and puzzles from every game are there. */
export default function CatchingUp(): null {
  useCatchingUp();
  return null;
}
