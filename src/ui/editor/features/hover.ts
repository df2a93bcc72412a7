import { hoverAt } from '../../../hot/language';
import { analysisOptions, getState } from '../../../store';
import type { monaco } from '../monaco';
import { toMonaco } from '../ranges';

export const HOVER: monaco.languages.HoverProvider = {
  provideHover(model, position) {
    const hover = hoverAt(model.getValue(), model.getOffsetAt(position), analysisOptions(getState()));
    return hover && { range: toMonaco(model, hover), contents: [{ value: hover.markdown }] };
  },
};
