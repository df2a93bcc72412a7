import { isCollection, isValueList, isValueMap, Unknown } from '../evaluate';
import { at, isScalar, parse, scalarText } from '../syntax';
import { HIDDEN_TEXT, type PreviewSpan, type TracedValue, textOf } from './spans';

/** The text that a cloud-config becomes: the data that Heat writes, in its order, but with scripts left readable. */
export function cloudConfigText(content: TracedValue): PreviewSpan[] {
  const body = content.value === undefined ? [{ text: 'null\n' }] : lines(content, '');
  return [{ text: '#cloud-config\n' }, ...body];
}

/** Renders a value, continuing the current line and ending with a line break. Further lines begin with `indent`. */
function lines(traced: TracedValue, indent: string): PreviewSpan[] {
  const { value } = traced;
  if (!isCollection(value)) return scalar(traced, indent);
  const keys = traced.keys();
  if (keys.length === 0) return [{ text: isValueList(value) ? '[]\n' : '{}\n' }];

  if (isValueMap(value) && traced.hasSecretKeys)
    return [{ text: HIDDEN_TEXT, mark: 'hidden', isSecret: true, path: traced.path }, { text: '\n' }];

  return (isValueList(value) ? keys : keys.toSorted()).flatMap((key, index) => {
    const part = traced.at(key);
    const lead = index === 0 ? '' : indent;
    if (typeof key === 'number') return [{ text: `${lead}- ` }, ...lines(part, `${indent}  `)];
    const inner = isValueList(part.value) ? indent : `${indent}  `;
    const name = readsBack(key, key) ? key : JSON.stringify(key);
    return [{ text: `${lead}${name}:${part.keys().length > 0 ? `\n${inner}` : ' '}` }, ...lines(part, inner)];
  });
}

function scalar(traced: TracedValue, indent: string): PreviewSpan[] {
  const { value = null } = traced;
  const spans = traced.spans();
  const rewritten = (write: (text: string) => string): PreviewSpan[] =>
    spans.map((span) => ({ ...span, text: write(span.text) }));
  const newline = { text: '\n' };
  if (typeof value !== 'string' && !(value instanceof Unknown) && !isCollection(value) && isScalar(value)) {
    const isShown = spans.every(({ mark }) => mark !== 'hidden');
    return [...(isShown ? rewritten(() => scalarText(value)) : spans), newline];
  }

  const text = textOf(spans);
  if (readsBack(text, text)) return [...spans, newline];
  const header = text.endsWith('\n') ? '|' : '|-';
  if (text.includes('\n') && readsBack(`${header}\n${text.replace(/^/gm, '  ')}\n`, text)) {
    const margin = indent || '  ';
    const isLast = (index: number): boolean => index === spans.length - 1;
    const indented = spans.map((span, index) => ({
      ...span,
      text: (isLast(index) ? span.text.replace(/\n$/, '') : span.text).replaceAll('\n', `\n${margin}`),
    }));
    return [{ text: `${header}\n${margin}` }, ...indented, newline];
  }
  return [{ text: '"' }, ...rewritten((part) => JSON.stringify(part).slice(1, -1)), { text: '"\n' }];
}

function readsBack(written: string, text: string): boolean {
  const parsed = parse(`key: ${written}`);
  return parsed.ok && at(parsed.document.root.data, 'key') === text;
}
