export type Theme = 'system' | 'light' | 'dark';

/** `--page` in styles/tokens.css, for the browser's own bars. */
const PAGE_COLOURS = { light: '#f7f3ea', dark: '#101a1d' };

export function applyTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  for (const meta of document.querySelectorAll<HTMLMetaElement>('meta[name="theme-color"]')) {
    const system = meta.media.includes('dark') ? 'dark' : 'light';
    meta.content = PAGE_COLOURS[theme === 'system' ? system : theme];
  }
}
