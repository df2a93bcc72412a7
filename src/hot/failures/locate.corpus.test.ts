import { describe, expect, test } from 'vitest';
import { judgedTemplates } from '../../testing/corpus';
import { lint } from '../lint';
import { locateFailures } from './locate';

/** Heat says what is wrong in these, but not where. */
const PATHLESS =
  /^(At least one of the following|Cannot define the following|Each resource must|If without InstanceId)/;
/** The template does not have the parameter. */
const PLACELESS = /^The Parameter \(q\)/;

describe.each(['corpus', 'corpus/_faults'])('each error in %s', (folder) => {
  test('that names a place leads to a line with that name, in the resource that it names', () => {
    const errors = judgedTemplates(folder).flatMap(({ heat, ...template }) =>
      [...new Set([heat.error?.message, heat.create?.error?.message])]
        .filter(Boolean)
        .map((message) => ({ ...template, message })),
    );
    for (const { path, text, launch, message } of errors) {
      const [{ place }] = locateFailures(`ERROR: ${message}`, text, launch);
      const about = `${path}: ${message}`;
      expect.soft(place === undefined, about).toBe(PLACELESS.test(message));
      if (!place) continue;
      if (PATHLESS.test(message)) {
        const faults = lint(text, launch).filter(({ severity }) => severity === 'error');
        expect
          .soft(
            faults.map(({ line }) => line),
            about,
          )
          .toContain(place.line);
        continue;
      }

      const written = launch.readFile(place.file).split('\n')[place.line - 1];
      const names = [`line ${place.line},`, ...(written.match(/[\w:.-]*\w/g) ?? [])];
      expect
        .soft(
          names.some((name) => message.includes(name)),
          `${about} at ${written}`,
        )
        .toBe(true);
      const [, resource] =
        [...message.matchAll(/resources\.([\w-]+)|\(in ([\w:-]+)/g)].at(-1)?.filter(Boolean) ?? [];
      if (resource) expect.soft(place.resource, about).toBe(resource);
    }
    expect(errors.length).toBeGreaterThan(25);
  });
});
