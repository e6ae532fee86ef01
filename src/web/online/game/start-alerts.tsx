/** Tells someone who is on another page that an opponent is found, or that a live game can start. */
import i18next from 'i18next';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useMatch, useNavigate } from 'react-router';
import type { GameSummary } from '../../../online/games.ts';
import { loadTexts } from '../../i18n/i18n.ts';
import { dismissToast, toast } from '../../ui/toast.tsx';
import { call } from '../api/http.ts';
import { formatList, seatName } from '../labels.tsx';
import { gamePath } from '../paths.ts';
import { repeatWhileVisible } from './repeat-while-visible.ts';
import { isOpenSeek, otherPeople } from './seats.ts';
import { seekLike } from './seek.ts';

type Stage = 'filling' | 'full' | 'awaited';

function stageOf({ seats, waitsFor }: GameSummary): Stage {
  if (seats.some(({ kind }) => kind === 'open' || kind === 'invited')) return 'filling';
  return waitsFor === 'ready' ? 'awaited' : 'full';
}

/** `found` says that the game is another's seek, which the user's own has just led to. */
function StartAlert({ game, found }: { game: GameSummary; found: boolean }): ReactNode {
  const { id } = game;
  const navigate = useNavigate();
  const viewing = useMatch(gamePath(id)) !== null;
  const stage = stageOf(game);
  const before = useRef(found ? 'filling' : stage);
  const show = useEffectEvent((): string => {
    const t = i18next.getFixedT(null, 'online');
    const people = otherPeople(game).map((seat) => seatName(t, seat, game.seats));
    const text = t(game.seeking ? 'seeking.foundNamed' : 'ready.seated', {
      names: formatList(i18next.language, people),
    });
    toast(text, { tone: 'good', action: { label: t('online:seeking.open'), run: () => void navigate(gamePath(id)) } });
    return text;
  });
  useEffect(() => {
    const isNews = stage !== before.current && (before.current === 'filling' || stage === 'awaited');
    before.current = stage;
    if (!isNews || viewing) return undefined;
    // With no texts there is no connection, and the game stays in the lists.
    const shown = loadTexts('online').then(
      () => show(),
      () => '',
    );
    return () => void shown.then(dismissToast);
  }, [stage, viewing]);

  // A live seek is passed over while its maker is away. Its own page does this for itself.
  const seeksElsewhere = isOpenSeek(game) && game.readyCheck && !viewing;
  useEffect(() => {
    const ask = async (): Promise<unknown> => seekLike(await call('getGame', { id }), id);
    return seeksElsewhere ? repeatWhileVisible(() => void ask().catch(() => undefined)) : undefined;
  }, [id, seeksElsewhere]);
  return null;
}

export function StartAlerts({ games }: { games: readonly GameSummary[] }): ReactNode {
  const [known] = useState(() => new Set(games.map(({ id }) => id)));
  return games
    .filter(({ status, seeking, readyCheck }) =>
      status === 'waiting' ? seeking || readyCheck : status === 'playing' && seeking,
    )
    .map((game) => (
      <StartAlert key={game.id} game={game} found={game.seeking && game.host !== game.seat && !known.has(game.id)} />
    ));
}
