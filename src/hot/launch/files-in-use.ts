import { toLf } from '../files';
import { templateDataIn } from '../model';
import { isMap } from '../syntax';
import { fileIn, type StackContent } from './content';
import { namesIn, type ReferringRole } from './texts';

/**
 * An `embedded-template` is one that `get_file` reads, as for an OS::Heat::Stack. It names files like any template,
 * but its text is also a value of the stack, as that of an `other` file is.
 */
export type FileUse = 'template' | 'embedded-template' | 'other';

/** Maps the key of each file that is reachable from the template or the environments to how the file is used. */
export function filesInUse(content: StackContent): Map<string, FileUse> {
  const uses = new Map<string, FileUse>();
  const follow = (text: string, role: ReferringRole): void => {
    for (const { via, written } of namesIn(toLf(text), role)) {
      const [target, known] = [fileIn(content, written), uses.get(written)];
      if (target === undefined || known === 'embedded-template') continue;
      const use =
        via !== 'get_file' ? 'template' : isMap(templateDataIn(target)) ? 'embedded-template' : 'other';
      if (known === 'template' && use !== 'embedded-template') continue;
      uses.set(written, use);
      if (use !== 'other') follow(target, 'template');
    }
  };
  follow(content.template, 'template');
  for (const key of content.environments) follow(fileIn(content, key) ?? '', 'environment');
  return uses;
}

/** The texts of all templates but the root. */
export function nestedTemplates(content: StackContent): string[] {
  return [...filesInUse(content)].flatMap(([key, use]) =>
    use === 'other' ? [] : (fileIn(content, key) ?? ''),
  );
}
