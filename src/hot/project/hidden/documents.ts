/** The YAML in a project that may give a parameter a value. */
import { at, type Node, parse, visit } from '../../syntax';
import { asYaml } from '../mentions';
import {
  declaresVersion,
  type FileRole,
  hasEnvironmentSections,
  mayBeEnvironment,
  type Project,
  roleOf,
} from '../roles';

/** A file, or a template that is written as a block of text inside one. */
export interface YamlDocument {
  readonly path: string;
  readonly role: FileRole;
  readonly text: string;
  readonly root: Node;
  /** Where `text` starts in the file. */
  readonly offset: number;
}

export interface ProjectYaml {
  readonly documents: readonly YamlDocument[];
  /** The paths of the templates and environments that do not parse. */
  readonly broken: readonly string[];
}

export function readProjectYaml(project: Project): ProjectYaml {
  const documents: YamlDocument[] = [];
  const broken = new Set<string>();
  const add = (path: string, role: FileRole, text: string, offset: number): void => {
    const parsed = parse(asYaml(text));
    const root = parsed.ok ? parsed.document.root : undefined;
    // A template that has lost its line breaks may still parse, as one string.
    if (root?.kind !== 'map') {
      if (role !== 'other' && root?.data !== null) broken.add(path);
      return;
    }
    documents.push({
      path,
      role: at(root.data, 'heat_template_version') ? 'template' : role,
      text,
      root,
      offset,
    });
    visit(root, (node) => {
      if (node.kind !== 'scalar' || node.style !== 'literal' || !declaresVersion(String(node.data))) return;
      const start = text.indexOf('\n', node.start) + 1;
      add(path, 'template', text.slice(start, node.end), offset + start);
    });
  };
  for (const [path, text] of project.files) {
    const role = roleOf(path, text, project);
    // Other YAML may be a fragment that a preprocessor inserts, or its file of values.
    if (role !== 'other' || mayBeEnvironment(path)) add(path, role, text, 0);
    else if (hasEnvironmentSections(path, text)) add(path, 'environment', text, 0);
  }
  return { documents, broken: [...broken] };
}
