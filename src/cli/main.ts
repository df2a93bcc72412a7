import { Command } from 'commander';
import manifest from '../../package.json';
import { run } from './run';
import { tuneEngine } from './tune-engine';

type Register = (program: Command) => void;

const COMMANDS = new Map<string | undefined, () => Promise<Register>>([
  ['open', async () => (await import('./commands/open')).registerOpen],
  ['edit', async () => (await import('./commands/edit')).registerEdit],
  ['lint', async () => (await import('./commands/lint')).registerLint],
  ['inspect', async () => (await import('./commands/inspect')).registerInspect],
  ['graph', async () => (await import('./commands/graph')).registerGraph],
  ['diff', async () => (await import('./commands/diff')).registerDiff],
  ['build', async () => (await import('./commands/build')).registerBuild],
  ['clean', async () => (await import('./commands/clean')).registerClean],
  ['upgrade', async () => (await import('./commands/upgrade')).registerUpgrade],
]);

/** Loading takes much of a run, so a command that is named comes alone. Help and mistakes need them all. */
async function programFor(firstWord: string | undefined): Promise<Command> {
  // Commands inherit these settings, so they come first.
  const program = new Command('hotplate')
    .description('Work with OpenStack Heat templates, keeping their YAML as it was written.')
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride();
  const named = COMMANDS.get(firstWord);
  for (const load of named ? [named] : COMMANDS.values()) (await load())(program);
  return program;
}

void programFor(process.argv[2]).then((program) => {
  tuneEngine();
  return run(program);
});
