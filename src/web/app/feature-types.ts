import type { ComponentType } from 'react';

export interface Page {
  /**
   * From the app's root, with no leading slash. The build writes a file for each path that has no `:parameter`, so
   * that a static host can answer a deep link. Pages that work with no server keep their state in the query.
   */
  readonly path: string;
  /** The translation key, with its namespace, of the tab's title. */
  readonly title: string;
  readonly load: () => Promise<{ default: ComponentType }>;
  /** The page fills the window, with no frame round it, and so has a `<main>` of its own. */
  readonly bare?: boolean;
}

export interface NavigationEntry {
  readonly path: string;
  /** A translation key with its namespace. */
  readonly label: string;
  /** SVG path data, stroked in a box of 24 by 24. */
  readonly icon: string;
  readonly order: number;
}

/** What a folder adds to the app. Its `feature.ts` exports one as `feature`; the build reads that file in Node. */
export interface Feature {
  readonly pages: readonly Page[];
  readonly navigation?: NavigationEntry;
}
