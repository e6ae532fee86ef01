import { preferences } from './preferences.ts';

/** Keeps `data-theme` on the root element at `light` or `dark`, as the user or else the system prefers. */
export function followTheme(): void {
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const apply = (): void => {
    const { theme } = preferences.get();
    const system = dark.matches ? 'dark' : 'light';
    document.documentElement.dataset.theme = theme === 'system' ? system : theme;
  };
  dark.addEventListener('change', apply);
  preferences.subscribe(apply);
  apply();
}
