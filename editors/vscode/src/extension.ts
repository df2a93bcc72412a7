import { commands, type ExtensionContext, type Uri } from 'vscode';
import { LanguageClient } from 'vscode-languageclient/node';
import { Designers } from './designers';

export async function activate(context: ExtensionContext): Promise<void> {
  const script = context.asAbsolutePath('dist/cli/hotplate.js');
  // This makes VS Code's own program act as Node, so that users need no Node of their own.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  const client = new LanguageClient(
    'hotplate',
    'Hotplate',
    { command: process.execPath, args: [script, 'lsp', '--stdio'], options: { env } },
    { documentSelector: [{ scheme: 'file', language: 'yaml' }] },
  );
  const designers = new Designers(script, env);
  context.subscriptions.push(
    client,
    designers,
    commands.registerCommand('hotplate.open', (file?: Uri) => designers.open(file)),
  );
  await client.start();
}
