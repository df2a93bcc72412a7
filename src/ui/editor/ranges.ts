import type { Range } from '../../hot/syntax';
import { monaco } from './monaco';

export function toMonaco(model: monaco.editor.ITextModel, { start, end }: Range): monaco.Range {
  return monaco.Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
}

export function toOffsets(model: monaco.editor.ITextModel, range: monaco.Range): Range {
  return {
    start: model.getOffsetAt(range.getStartPosition()),
    end: model.getOffsetAt(range.getEndPosition()),
  };
}

/** The lines that a range has text on, without the line breaks at its ends. */
export function linesOf(model: monaco.editor.ITextModel, range: Range): monaco.Range {
  const text = model.getValueInRange(toMonaco(model, range));
  const lead = Math.max(0, text.search(/\S/));
  return toMonaco(model, {
    start: range.start + lead,
    end: range.start + Math.max(lead, text.trimEnd().length),
  });
}
