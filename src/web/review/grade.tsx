import './grade.css';
import type { ReactNode } from 'react';
import type { Grade } from '../../study/review/types.ts';
import { useWording } from './use-wording.ts';

export function GradeBadge({ grade }: { grade: Grade }): ReactNode {
  return (
    <span className="badge" data-grade={grade}>
      {useWording().say(`grade.${grade}`)}
    </span>
  );
}
