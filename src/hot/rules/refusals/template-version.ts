import { findVersion, NEWEST_VERSION, VERSIONS } from '../../catalog';
import { hasPlaceholder, SECTIONS } from '../../model';
import { at, isScalar, scalarText } from '../../syntax';
import type { Rule } from '../rule';
import { didYouMean, replaceFix } from '../suggest';

const KEY = 'heat_template_version';
const NAMES = VERSIONS.flatMap(({ date, alias }) => (alias ? [date, alias] : [date]));

export const templateVersion: Rule = {
  id: 'template-version',
  summary: 'heat_template_version is missing, or is not one that Heat has.',
  *check({ template, speller }) {
    const written = at(template.data, KEY);
    if (findVersion(written) || hasPlaceholder(written)) return;
    const { date } = NEWEST_VERSION;
    if (written === undefined) {
      const keys = Object.keys(template.data ?? {});
      // A misspelt key is corrected by its own fix.
      const isMisspelt = speller.suggest(KEY, keys).name !== undefined;
      const changes = [{ op: 'set', path: [KEY], value: date, before: SECTIONS, source: date }] as const;
      const message = `The template has no version. Begin it with ${KEY}: ${date}`;
      const fix = isMisspelt
        ? undefined
        : ({ label: `Add version ${date}`, changes, risk: 'guess' } as const);
      yield { severity: 'error', message, path: keys.slice(0, 1), onKey: true, fix };
      return;
    }
    const text = isScalar(written) && written !== null ? scalarText(written) : 'like this';
    // Of two dates that are equally near, the later one has the functions that the template is likelier to use.
    const name = speller.nearest(text, NAMES).at(-1);
    const message = `Heat has no template version ${text}.${didYouMean(name) || ` The newest is ${date}.`}`;
    yield { severity: 'error', message, path: [KEY], fix: replaceFix([KEY], { name }) };
  },
};
