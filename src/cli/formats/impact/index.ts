import { jsonReport } from './json';
import { markdownReport } from './markdown';
import { textReport } from './text';

export const IMPACT_REPORTS = { text: textReport, json: jsonReport, markdown: markdownReport };
