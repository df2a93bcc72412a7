import { findVersion, type Version } from '../catalog';
import { asCall, Cannot, onlyEntry, placeName } from '../model';
import { at, children, type Data, type Path } from '../syntax';
import type { Intent } from './intent';
import { featureLackedBy } from './version-features';

/** Changes `heat_template_version`, unless some part of the template would mean something else under it. */
export function setVersion(written: string): Intent {
  return (draft) => {
    const { template } = draft;
    const version = findVersion(written);
    if (!version) throw new Cannot(`Heat has no template version ${written}.`);
    const feature = version.date < template.version.date ? featureLackedBy(version, template) : undefined;
    if (feature)
      throw new Cannot(
        `This template uses ${feature.name}, which version ${version.date} does not have.`,
        feature.path,
      );
    for (const section of ['resources', 'outputs']) {
      for (const [name, body] of children(at(template.data, section))) {
        for (const [key, value] of children(body))
          expectSameMeaning(value, [section, name, key], template.version, version);
      }
    }
    draft.set(['heat_template_version'], written);
    return `Sets the version to ${written}`;
  };
}

function expectSameMeaning(data: Data, path: Path, from: Version, to: Version): void {
  const name = onlyEntry(data)?.name;
  if (name !== undefined && from.functions.has(name) && !to.functions.has(name)) {
    throw new Cannot(`${placeName(path)} uses ${name}, which version ${to.date} does not have.`, path);
  }
  if (!asCall(data, from) && asCall(data, to)) {
    throw new Cannot(
      `${placeName(path)} is a plain map now, but version ${to.date} would run it as ${name}.`,
      path,
    );
  }
  for (const [step, child] of children(data)) expectSameMeaning(child, [...path, step], from, to);
}
