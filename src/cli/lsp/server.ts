/** The language server. It only converts between the protocol and the functions that the page calls too. */

import * as lsp from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import manifest from '../../../package.json';
import { TRIGGER_CHARACTERS } from '../../hot/language';
import { printable } from '../printable';
import { Completer } from './completion';
import { codeActions, diagnosticsOf } from './diagnostics';
import type { HeatFile } from './heat-file';
import { hover } from './hover';
import { definition, prepareRename, references, rename, symbols } from './names';
import { fileOf, Workspace } from './workspace';

/** Diagnostics wait for a pause in typing. */
const PAUSE_MS = 150;
/** The disk is polled, since not every editor reports its changes. */
const POLL_MS = 1500;
/** A large repository is polled less often, so that polling takes no more than this share of the time. */
const POLL_SHARE = 0.02;
const MAX_POLL_MS = 10_000;

const CAPABILITIES: lsp.ServerCapabilities = {
  textDocumentSync: { openClose: true, change: lsp.TextDocumentSyncKind.Incremental },
  completionProvider: { triggerCharacters: TRIGGER_CHARACTERS, resolveProvider: true },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  renameProvider: { prepareProvider: true },
  documentSymbolProvider: true,
  codeActionProvider: { codeActionKinds: [lsp.CodeActionKind.QuickFix] },
};

export function startServer(): void {
  const connection = lsp.createConnection(process.stdin, process.stdout);
  const completer = new Completer();
  const documents = new lsp.TextDocuments<TextDocument>({
    create: TextDocument.create,
    update(document, changes, version) {
      completer.followsTyping = changes.every(({ text }) => text.length === 1);
      return TextDocument.update(document, changes, version);
    },
  });
  const workspace = new Workspace(documents);

  /** The documents whose diagnostics may be out of date, the one that changed last first. */
  let waiting: string[] = [];
  let timer: NodeJS.Timeout | undefined;
  // One document is checked at a time, so that a key or a request never waits for all that are open.
  const publishNext = (): void => {
    const document = documents.get(waiting.shift() ?? '');
    if (waiting.length > 0) timer = setTimeout(publishNext);
    if (!document) return;
    const { uri, version } = document;
    try {
      const file = workspace.fileAt(uri);
      void connection.sendDiagnostics({ uri, version, diagnostics: file ? diagnosticsOf(file) : [] });
    } catch (error) {
      connection.console.error(`${uri} could not be checked: ${String(error)}`);
    }
  };
  const publishSoon = (...first: string[]): void => {
    waiting = [...new Set([...first, ...waiting, ...documents.keys()])];
    clearTimeout(timer);
    timer = setTimeout(publishNext, PAUSE_MS);
  };
  const followDisk = (): void => {
    if (workspace.refresh()) publishSoon();
  };
  const followDocument = (uri: string): void => {
    workspace.forgetProjects();
    publishSoon(uri);
  };
  const poll = (): void => {
    const start = performance.now();
    followDisk();
    const wait = Math.max(POLL_MS, (performance.now() - start) / POLL_SHARE);
    setTimeout(poll, Math.min(wait, MAX_POLL_MS)).unref();
  };

  connection.onInitialize(({ workspaceFolders, rootUri, capabilities }) => {
    const uris = workspaceFolders?.map(({ uri }) => uri) ?? [rootUri ?? ''];
    workspace.openFolders = uris.flatMap((uri) => fileOf(uri.replace(/\/$/, '')) ?? []);
    completer.hasSnippets = capabilities.textDocument?.completion?.completionItem?.snippetSupport === true;
    return { capabilities: CAPABILITIES, serverInfo: { name: 'hotplate', version: manifest.version } };
  });
  documents.onDidOpen(followDisk);
  documents.onDidChangeContent(({ document }) => followDocument(document.uri));
  documents.onDidClose(({ document: { uri } }) => {
    followDisk();
    followDocument(uri);
    void connection.sendDiagnostics({ uri, diagnostics: [] });
  });
  connection.onDidChangeWatchedFiles(followDisk);
  poll();

  type Handler<Params, Result> = (file: HeatFile, params: Params) => Result;
  const onFile =
    <Params extends { textDocument: lsp.TextDocumentIdentifier }, Result>(handle: Handler<Params, Result>) =>
    (params: Params): Result | undefined => {
      const file = workspace.fileAt(params.textDocument.uri);
      return file && handle(file, params);
    };
  /** These answers have positions in other files, which must be as they are on disk now. */
  const acrossFiles: typeof onFile = (handle) => (params) => {
    followDisk();
    return onFile(handle)(params);
  };
  const tell = (message: string): void =>
    void connection.sendNotification(lsp.ShowMessageNotification.type, {
      type: lsp.MessageType.Warning,
      message: printable(message),
    });

  connection.onCompletion(onFile((file, params) => completer.complete(file, params)));
  connection.onCompletionResolve((item) => completer.resolve(item));
  connection.onHover(onFile(hover));
  connection.onCodeAction(onFile(codeActions));
  connection.onDocumentSymbol(onFile(symbols));
  connection.onDefinition(acrossFiles(definition));
  connection.onReferences(acrossFiles(references));
  connection.onPrepareRename(onFile(prepareRename));
  connection.onRenameRequest(acrossFiles((file, params) => rename(file, params, tell)));

  documents.listen(connection);
  connection.listen();
}
