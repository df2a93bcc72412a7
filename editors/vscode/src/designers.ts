import { type ChildProcess, spawn } from 'node:child_process';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import * as vscode from 'vscode';

/** Runs `hotplate open` once for each file that is asked for, until VS Code closes. */
export class Designers implements vscode.Disposable {
  private readonly servers = new Map<
    string,
    { readonly process: ChildProcess; readonly url: Promise<string> }
  >();

  constructor(
    private readonly script: string,
    private readonly env: NodeJS.ProcessEnv,
  ) {}

  async open(file = vscode.window.activeTextEditor?.document.uri): Promise<void> {
    if (file?.scheme !== 'file') throw new Error('Open a template that is saved on disk first.');
    // The designer reads the file from disk.
    await vscode.workspace.textDocuments.find(({ uri }) => uri.fsPath === file.fsPath)?.save();
    const url = await (this.servers.get(file.fsPath)?.url ?? this.serve(file.fsPath));
    if (vscode.env.uiKind === vscode.UIKind.Web) await offerLink(url);
    else await vscode.env.openExternal(vscode.Uri.parse(url));
  }

  dispose(): void {
    for (const server of this.servers.values()) server.process.kill();
  }

  /** Resolves to the URL that the command prints, or fails with what it has complained of. */
  private serve(path: string): Promise<string> {
    const words = [this.script, 'open', path, '--no-browser'];
    const child = spawn(process.execPath, words, { env: this.env, cwd: dirname(path) });
    const complaint = text(child.stderr);
    const url = new Promise<string>((resolve, reject) => {
      createInterface(child.stdout).once('line', resolve);
      child.once('error', reject).once('close', async () => {
        this.servers.delete(path);
        reject(new Error(await complaint));
      });
    });
    this.servers.set(path, { process: child, url });
    return url;
  }
}

/** An editor in a browser would open the link through its own proxy, which the designer takes for another site. */
async function offerLink(url: string): Promise<void> {
  const message = `Hotplate is ready. Open its link in a browser on the editor’s machine, or forward port ${new URL(url).port} from there.`;
  if (await vscode.window.showInformationMessage(message, 'Copy link'))
    await vscode.env.clipboard.writeText(url);
}
