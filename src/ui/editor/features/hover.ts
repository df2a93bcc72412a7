import { hoverAt } from '../../../hot/language';
import { environmentHoverAt } from '../../../hot/language/environment';
import { analysisOptions, getState } from '../../../store';
import { ENVIRONMENT_LANGUAGE } from '../language';
import type { monaco } from '../monaco';
import { toMonaco } from '../ranges';

export const HOVER: monaco.languages.HoverProvider = {
  provideHover(model, position) {
    const explain = model.getLanguageId() === ENVIRONMENT_LANGUAGE ? environmentHoverAt : hoverAt;
    const hover = explain(model.getValue(), model.getOffsetAt(position), analysisOptions(getState()));
    return hover && { range: toMonaco(model, hover), contents: [{ value: hover.markdown }] };
  },
};
