import { Gavel } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TournamentReply } from '../../online/tournaments.ts';
import { LinkButton } from '../ui/button.tsx';
import { judgeLink } from '../words/judge/link.ts';

export function JudgeButton({ tournament }: { tournament: TournamentReply }): ReactNode {
  const { t } = useTranslation('words');
  return (
    <LinkButton {...judgeLink(tournament.game.lexicon)} icon={Gavel}>
      {t('judge.title')}
    </LinkButton>
  );
}
