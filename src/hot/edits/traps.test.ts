import { describe, expect, test } from 'vitest';
import { readTrap } from '../../testing/traps';
import { analyse } from '../analyse';
import { edit, setValue } from '.';

const twins = (name) => [readTrap(`${name}.yaml`), readTrap(`${name}.fixed.yaml`)];

describe('what other editors have done to people’s files', () => {
  test.each([
    ['edit-keeps-comments', ['resources', 'primary', 'properties', 'flavor'], 'm1.small', 'm1.large'],
    ['edit-keeps-scalars', ['resources', 'app', 'properties', 'metadata', 'monitored'], 'yes', 'no'],
  ])('%s', (name, path, old, value) => {
    const [original, twin] = twins(name);
    expect(analyse(original).diagnostics).toEqual([]);
    expect(edit(original, setValue(path, value)).text).toBe(twin);
    expect(edit(twin, setValue(path, old)).text).toBe(original);
  });

  test('half-typed-yaml', () => {
    const [broken, whole] = twins('half-typed-yaml');
    const brace = broken.indexOf('{get_resource: web_port\n');
    expect(analyse(broken).diagnostics).toMatchObject([{ severity: 'error', start: brace }]);

    const intent = setValue(['description'], 'Edited');
    expect(edit(broken, intent)).toMatchObject({ ok: false, line: 14 });
    expect(edit(whole, intent).ok).toBe(true);
  });
});
