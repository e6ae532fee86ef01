/** A search in a page's address, such as `?length=7&not-includes=S&sort=alpha`. */
import { namedCondition, nameOfCondition, type Search, SORTS } from '../../../study/search/conditions.ts';

export function formatSearch({ conditions, sort }: Search): string {
  const query = new URLSearchParams(conditions.map((condition) => [nameOfCondition(condition), condition.value]));
  if (sort !== SORTS[0]) query.set('sort', sort);
  return String(query) && `?${query}`;
}

export function parseSearch(address: string): Search {
  const query = new URLSearchParams(address);
  return {
    conditions: [...query].flatMap(([name, value]) => namedCondition(name, value) ?? []),
    sort: SORTS.find((sort) => sort === query.get('sort')) ?? SORTS[0],
  };
}
