import type { LucideIcon } from 'lucide-react';
import { getState, type State } from '../../../store';

/** Something that the user can ask for by a shortcut, a menu or the finder. */
export interface Command {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly keys?: readonly string[];
  /** Its keys work while text is being typed, too. */
  readonly everywhere?: true;
  /** The browser turns its keys into an event of their own. */
  readonly native?: true;
  readonly applies?: (state: State) => boolean;
  readonly run: () => void;
}

export function applicable(commands: readonly Command[], state: State = getState()): Command[] {
  return commands.filter(({ applies }) => applies?.(state) ?? true);
}

export const hasNodes = ({ shown }: State): boolean => (shown.drawing?.graph.nodes.length ?? 0) > 0;

export const hasSelection = ({
  shown: {
    selection: { nodes, edges, declaration },
  },
}: State): boolean => nodes.length + edges.length > 0 || declaration !== undefined;

/**
 * Focuses a panel, or a field of it, on the next frame, since it may be opening, or a menu may still hold the focus. On
 * a busy page the user may be in another of its fields by then, and is left there.
 */
export function focusPanelSoon(selector: string, field?: string): void {
  requestAnimationFrame(() => {
    const panel = document.querySelector<HTMLElement>(selector);
    if (!panel || panel.contains(document.activeElement)) return;
    ((field && panel.querySelector<HTMLElement>(field)) || panel).focus();
  });
}

export function focusInspector(): void {
  focusPanelSoon('[data-covers="right"]');
}
