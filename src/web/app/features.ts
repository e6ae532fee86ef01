/// <reference types="vite/client" />
import { loadTexts } from '../i18n/i18n.ts';
import type { Feature, NavigationEntry, Page } from '../lib/feature-types.ts';

const features = Object.values(import.meta.glob<Feature>('../*/feature.ts', { eager: true, import: 'feature' }));

export const PAGES: readonly Page[] = features.flatMap(({ pages, texts }) =>
  pages.map(({ path, load }) => ({
    path,
    load: async () => (await Promise.all([load(), ...[texts ?? []].flat().map(loadTexts)]))[0],
  })),
);

export const NAVIGATION: readonly NavigationEntry[] = features
  .flatMap(({ navigation }) => navigation ?? [])
  .sort((a, b) => a.order - b.order);
