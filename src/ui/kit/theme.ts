import { create } from 'zustand';
import { preferences } from '../../storage';

export type Theme = 'light' | 'dark';

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

export const useTheme = create<Theme>(() => 'light');

/** The theme is the system's until the user picks one. */
export function followTheme(): void {
  const follow = (): void => {
    const chosen = preferences.getItem('theme');
    apply(chosen === 'light' || chosen === 'dark' ? chosen : systemIsDark.matches ? 'dark' : 'light');
  };
  systemIsDark.addEventListener('change', follow);
  follow();
}

export function toggleTheme(): void {
  const theme = useTheme.getState() === 'dark' ? 'light' : 'dark';
  preferences.setItem('theme', theme);
  apply(theme);
}

function apply(theme: Theme): void {
  // The attribute is set first, so that subscribers read the new theme's tokens.
  document.documentElement.dataset.theme = theme;
  useTheme.setState(theme, true);
}
