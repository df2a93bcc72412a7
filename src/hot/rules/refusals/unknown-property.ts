import type { FieldSchemas } from '../../catalog';
import { oncePer } from '../../model';
import { at, formatPath } from '../../syntax';
import { errorIf, type Rule } from '../rule';
import { renameFix } from '../suggest';

export const unknownProperty: Rule = {
  id: 'unknown-property',
  summary: 'A property that the type does not have.',
  *check({ template, speller, instances }) {
    for (const instance of instances) {
      for (const fault of instance.faults) {
        if (fault.kind !== 'unknown' && fault.kind !== 'unimplemented') continue;
        const severity = errorIf(fault.isRefused);
        const [name, parent, path] = [
          String(fault.path.at(-1)),
          fault.path.slice(0, -1),
          instance.pathOf(fault.path),
        ];
        if (fault.kind !== 'unknown') {
          yield {
            severity,
            message: `Heat does not implement ${formatPath(fault.path)}. Remove it.`,
            path,
            onKey: true,
          };
          continue;
        }
        const siblings = at(template.data, ...path.slice(0, -1));
        const isSet = (field: string): boolean => at(siblings, field) !== undefined;
        // A key with no value may be a secret that lost the space after its colon.
        const isPublic = instance.isWritten(fault.path) && at(template.data, ...path) !== null;
        const shown = isPublic ? name : instance.quote(name, fault.path);
        const candidates = instance.hasOutsideChild || shown !== name ? [] : shownNames(fault.fields);
        const suggestion = speller.suggest(name, candidates, isSet);
        const noun = instance.child ? 'parameter' : 'property';
        const lack =
          parent.length > 0 ? `${formatPath(parent)} cannot have` : `${instance.type} has no ${noun}`;
        const fix = instance.isWritten(fault.path) ? renameFix(path, suggestion) : undefined;
        yield {
          severity,
          message: `${lack} ${shown}.${suggestion.text || ' Remove it.'}`,
          path,
          onKey: true,
          fix,
        };
      }
    }
  },
};

const shownNames = oncePer((fields: FieldSchemas) =>
  Object.keys(fields).filter((field) => fields[field]?.status !== 'hidden'),
);
