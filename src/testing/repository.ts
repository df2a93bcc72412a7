import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const SETTINGS = ['user.name=Test', 'user.email=test@example.org', 'protocol.file.allow=always'];

/** Makes a git repository in a new folder of `parent`, with a first commit of these files on the branch main. */
export function makeRepository(parent, files) {
  const top = mkdtempSync(join(parent, 'repository-'));
  // The user's own settings may ask for signatures or run hooks.
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
  const git = (...words) =>
    String(
      execFileSync('git', [...SETTINGS.flatMap((each) => ['-c', each]), ...words], {
        cwd: top,
        env,
        stdio: 'pipe',
      }),
    );
  /** Null deletes a file, and `{linkTo}` makes a symbolic link. */
  const write = (changes) => {
    for (const [path, content] of Object.entries(changes)) {
      const file = join(top, path);
      mkdirSync(dirname(file), { recursive: true });
      rmSync(file, { force: true });
      if (content?.linkTo) symlinkSync(content.linkTo, file);
      else if (content !== null) writeFileSync(file, content);
    }
  };
  const commit = (changes = {}) => {
    write(changes);
    git('add', '--all');
    git('commit', '--message', 'Change');
  };
  git('init', '--initial-branch', 'main');
  commit(files);
  return { top, git, write, commit };
}
