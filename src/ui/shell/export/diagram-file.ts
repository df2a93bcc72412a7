import { toMermaid, toSvg } from '../../../diagram';
import { canvasFile, getState, notify } from '../../../store';
import { isStale } from '../../../worker';
import { download } from '../../kit/download';
import { useTheme } from '../../kit/theme';
import { toPng } from './png';

export type DiagramFormat = 'svg' | 'png' | 'mermaid';

const EXTENSIONS = { svg: 'svg', png: 'png', mermaid: 'mmd' };

/** What the canvas shows, in the theme on show, whatever the zoom and the selection. */
export async function downloadDiagram(format: DiagramFormat): Promise<void> {
  const { drawing } = getState().shown;
  if (!drawing) throw new Error('nothing has been drawn yet');
  const name = canvasFile().path.replace(/^.*\//, '');
  const text =
    format === 'mermaid' ? toMermaid(drawing) : toSvg(drawing, { title: name, theme: useTheme.getState() });
  const bytes = format === 'png' ? await toPng(text) : new TextEncoder().encode(text);
  download(`${name.replace(/\.\w+$/, '')}.${EXTENSIONS[format]}`, bytes);
  if (isStale(drawing))
    notify(
      `${getState().workspace.active} cannot be read as it stands, so the diagram is the one on the canvas.`,
    );
}
