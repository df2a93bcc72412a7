/** Compares the two quick ways of parsing with the plain one. */
import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import { readDirectly } from '../hot/syntax/direct';
import { isJsonText, parse, parseWithYamlPackage } from '../hot/syntax/parse';
import { reparse } from '../hot/syntax/reparse';
import { parseResultData } from './parse-result';
import { randomEdit } from './random-edits';

/** Types into a text, and counts the versions that were read without parsing the whole. */
export function typeAndCompare(original, random, steps) {
  const counts = { sound: 0, broken: 0 };
  let [text, good] = [original, parse(original).document];
  for (let step = 0; step < steps; step++) {
    text = randomEdit(step % 25 === 0 ? original : random.chance(0.7) ? good.text : text, random);
    const [quick, whole] = [parse(text, good), parse(text)];
    if (!isDeepStrictEqual(parseResultData(quick), parseResultData(whole)))
      expect(parseResultData(quick), `${good.text}\n----- became -----\n${text}`).toEqual(
        parseResultData(whole),
      );
    if (reparse(text, good)) counts[whole.ok ? 'sound' : 'broken']++;
    if (quick.ok) good = quick.document;
  }
  return counts;
}

function withYamlPackage(text, isJson) {
  try {
    return parseWithYamlPackage(text, isJson);
  } catch (error) {
    return { ok: false, fault: error.fault };
  }
}

/** Whether the text was read directly. If so, the `yaml` package must make just the same of it. */
export function readsAlike(text) {
  const isJson = isJsonText(text);
  const document = readDirectly(text, isJson);
  if (!document) return false;
  const parsed = withYamlPackage(text, isJson);
  const [direct, general] = [parseResultData({ ok: true, document }), parseResultData(parsed)];
  if (parsed.document?.limitUsage > document.limitUsage)
    expect.fail(`The limitUsage of ${JSON.stringify(text)} is too low.`);
  if (!isDeepStrictEqual(direct, general)) expect(direct, JSON.stringify(text)).toStrictEqual(general);
  return true;
}
