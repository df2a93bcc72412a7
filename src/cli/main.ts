#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../../package.json';
import { registerBuild } from './commands/build';
import { registerClean } from './commands/clean';
import { registerDiff } from './commands/diff';
import { registerEdit } from './commands/edit';
import { registerGraph } from './commands/graph';
import { registerInspect } from './commands/inspect';
import { registerLint } from './commands/lint';
import { registerLsp } from './commands/lsp';
import { registerOpen } from './commands/open';
import { registerReach } from './commands/reach';
import { registerReport } from './commands/report';
import { registerUpgrade } from './commands/upgrade';
import { run } from './run';

// Commands inherit these settings, so they come first.
const program = new Command('hotplate')
  .description('Work with OpenStack Heat templates, keeping their YAML as it was written.')
  .version(manifest.version)
  .enablePositionalOptions()
  .exitOverride();

registerOpen(program);
registerEdit(program);
registerLint(program);
registerInspect(program);
registerGraph(program);
registerReach(program);
registerDiff(program);
registerReport(program);
registerBuild(program);
registerClean(program);
registerUpgrade(program);
registerLsp(program);

await run(program);
