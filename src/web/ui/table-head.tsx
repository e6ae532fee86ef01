import type { ReactNode } from 'react';

/** The head of a `data-table` whose rows each have a name and then figures. */
export function TableHead({ name, figures }: { name: string; figures: readonly string[] }): ReactNode {
  return (
    <thead>
      <tr>
        <th scope="col">{name}</th>
        {figures.map((label) => (
          <th key={label} scope="col" className="number">
            {label}
          </th>
        ))}
      </tr>
    </thead>
  );
}
