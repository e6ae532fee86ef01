/// <reference types="vite/client" />
import type { Feature, NavigationEntry, Page } from './feature-types.ts';

const features = Object.values(import.meta.glob<Feature>('../*/feature.ts', { eager: true, import: 'feature' }));

export const PAGES: readonly Page[] = features.flatMap(({ pages }) => pages);

export const NAVIGATION: readonly NavigationEntry[] = features
  .flatMap(({ navigation }) => navigation ?? [])
  .sort((a, b) => a.order - b.order);
