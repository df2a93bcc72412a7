/**
 * All that stands around the canvas. It brings the template model with it, so it comes after the first script.
 * Until then, what takes room has a stand-in of its size, so that the drawing does not shift.
 */
import '../../panels/palette/palette.css';
import type { ComponentType, ReactNode } from 'react';
import { Deferred } from '../../kit/deferred';
import { lazily } from '../../kit/lazily';
import { Brand } from '../Brand';

type Tools = typeof import('./contents');

export const tools = new Deferred<Tools>(() => import('./contents'));

function tool<Props extends object>(
  pick: (loaded: Tools) => ComponentType<Props>,
  meanwhile?: ReactNode,
): ComponentType<Props> {
  return lazily(async () => ({ default: pick(await tools.load()) }), meanwhile);
}

export const TopBar = tool(
  (loaded) => loaded.TopBar,
  <header className="top-bar">
    <Brand />
  </header>,
);
export const StatusBar = tool((loaded) => loaded.StatusBar, <div className="status-bar" />);
export const Palette = tool((loaded) => loaded.Palette, <div className="palette" data-covers="left" />);
export const ChoiceMenu = tool((loaded) => loaded.ChoiceMenu);
export const ContextMenu = tool((loaded) => loaded.ContextMenu);
export const FileTabs = tool((loaded) => loaded.FileTabs);
export const Inspector = tool((loaded) => loaded.Inspector);
export const Overlays = tool((loaded) => loaded.Overlays);
export const Parameters = tool((loaded) => loaded.Parameters);
export const UserDataPreview = tool((loaded) => loaded.UserDataPreview);
