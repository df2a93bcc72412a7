import { expect, test } from 'vitest';
import { sarifReport } from './sarif';

test('each rule has the descriptions that GitHub asks for, from its entry in the manual', () => {
  const { rules } = JSON.parse(sarifReport([])).runs[0].tool.driver;
  for (const { id, fullDescription, help } of rules) {
    expect(fullDescription.text).toMatch(/^.{10,1024}$/);
    expect(help.text).toContain(`# hotplate: ignore ${id}`);
    expect(help.markdown).not.toMatch(/\]\(|^###? /m);
  }
  expect(rules.find(({ id }) => id === 'input-limit')).toMatchObject({
    fullDescription: { text: expect.stringMatching(/^The file is too large .* See Limits\.$/) },
  });
});
