import type { ReactNode } from 'react';
import { Dialog } from '../../kit/Dialog';
import { shortcutText } from '../../kit/keys';
import { COMMAND_GROUPS, keysOf } from '../commands';

type ShortcutRow = readonly [action: string, keys: string];

/** Keys that the panes handle themselves. */
const PANE_KEYS: Readonly<Record<string, readonly ShortcutRow[]>> = {
  Canvas: [
    ['Next card or wire', 'Tab'],
    ['Select it', 'Enter'],
    ['Add it to the selection', 'Shift+Enter'],
    ['Select an area', 'Shift+drag'],
    ['Move the selection, or pan', 'Arrows'],
    ['Open its menu', 'Shift+F10'],
  ],
  Text: [
    ['Suggest', 'Ctrl+Space'],
    ['Quick fix', 'Mod+.'],
    ['Go to the definition', 'F12'],
    ['Find references', 'Shift+F12'],
    ['Rename everywhere', 'F2'],
    ['Outline', 'Mod+Shift+O'],
    ['Find and replace', 'Mod+F'],
    ['Comment lines out', 'Mod+/'],
    ['Next problem', 'F8'],
    ['Leave the editor', 'Escape, Tab'],
  ],
};

export function Shortcuts({ onClose }: { readonly onClose: () => void }): ReactNode {
  const ofCommands = Object.entries(COMMAND_GROUPS).map(
    ([heading, commands]): [string, readonly ShortcutRow[]] => [
      heading,
      commands.flatMap((command): ShortcutRow[] => {
        const keys = keysOf(command);
        return keys ? [[command.label.replace('…', ''), keys]] : [];
      }),
    ],
  );
  return (
    <Dialog title="Keyboard shortcuts" wide onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, and holds nothing else to focus. */}
      <div className="shortcuts" tabIndex={0}>
        {[...ofCommands.filter(([, rows]) => rows.length > 0), ...Object.entries(PANE_KEYS)].map(
          ([heading, rows]) => (
            <section key={heading}>
              <h3>{heading}</h3>
              <dl>
                {rows.map(([action, keys]) => (
                  <div key={action}>
                    <dt>{action}</dt>
                    <dd className="keys">{shortcutText(keys)}</dd>
                  </div>
                ))}
              </dl>
            </section>
          ),
        )}
      </div>
    </Dialog>
  );
}
