import { type Command, InvalidArgumentError } from 'commander';
import { type OpenOptions, serve } from '../server';

/** The page's folder relative to the built command: the command is in `dist/cli`, and the page in `dist/site`. */
const SITE = '../site/';

export function registerOpen(program: Command): void {
  program
    .command('open')
    .description('serve the designer on this machine, for a template or a folder, and save to disk')
    .argument('[path]', 'a template or a folder', '.')
    .option('--port <n>', 'the port on 127.0.0.1; 0 takes any that is free', parsePort)
    .option('--no-browser', 'only print the URL')
    .option(
      '--os-cloud <name>',
      'a cloud in clouds.yaml to launch stacks on; otherwise OS_CLOUD or OS_AUTH_URL says',
    )
    .action((path: string, options: OpenOptions) => serve(path, new URL(SITE, import.meta.url), options));
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535)
    throw new InvalidArgumentError('Give a number from 0 to 65535.');
  return Number(text);
}
