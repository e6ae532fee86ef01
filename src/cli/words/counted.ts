/** Such as `1 word` or `274,869 words`. It does without `Intl`, which takes longer to start than a look-up does. */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${count === 1 ? singular : plural}`;
}
