import { findVersion, type TemplateVersion } from '../catalog';
import { featureLackedBy, type Intent } from '../edits';
import { callIn } from '../evaluate';
import { displayPath, EditRefused, type Template } from '../model';
import { Stack } from '../stack';
import { at, children, type Data, type Path } from '../syntax';
import { UpgradePlan } from './plan';

/** Changes `heat_template_version` alone, unless some part of the template would mean something else under it. */
export function setVersion(written: string): Intent {
  return (draft) => {
    const { template } = draft;
    const version = findVersion(written);
    if (!version) throw new EditRefused(`Heat has no template version ${written}.`);
    if (version.date < template.version.date) expectOlderFits(template, version);
    else expectNewerFits(template, version);
    draft.set(['heat_template_version'], written);
    return `Sets the version to ${written}`;
  };
}

function expectNewerFits(template: Template, version: TemplateVersion): void {
  const { steps, obstacles, newCalls } = new UpgradePlan(Stack.root(template), version);
  const [obstacle] = [...newCalls, ...obstacles];
  if (obstacle) throw new EditRefused(obstacle.reason, obstacle.path);
  const [step] = steps;
  if (!step) return;
  const { name } = callIn('value', at(template.data, ...step.path), template.version) ?? {};
  const reason = `${displayPath(step.path)} uses ${name} in a way that version ${version.date} does not have.`;
  throw new EditRefused(reason, step.path, version.date);
}

function expectOlderFits(template: Template, version: TemplateVersion): void {
  const expectKnown = (data: Data | undefined, path: Path): void => {
    const name = path.length > 2 ? callIn('value', data, template.version)?.name : undefined;
    if (name !== undefined && template.version.functions.has(name) && !version.functions.has(name))
      throw new EditRefused(
        `${displayPath(path)} uses ${name}, which version ${version.date} does not have.`,
        path,
      );
    for (const [step, child] of children(data)) expectKnown(child, [...path, step]);
  };
  const feature = featureLackedBy(version, template);
  if (feature)
    throw new EditRefused(
      `This template uses ${feature.name}, which version ${version.date} does not have.`,
      feature.path,
    );
  for (const section of ['resources', 'outputs']) expectKnown(at(template.data, section), [section]);
}
