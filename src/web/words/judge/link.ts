/** The state of a visit from a page that the judge leads back to. */
export interface JudgeVisit {
  readonly returns: true;
  /** The word list to judge by, in place of the preferred one. */
  readonly list?: string;
}

export const judgeLink = (list?: string): { to: string; state: JudgeVisit } => ({
  to: '/words/judge',
  state: { returns: true, list },
});
