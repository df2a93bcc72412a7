import type { Command } from 'commander';

export function registerLsp(program: Command): void {
  program
    .command('lsp')
    .description('run the language server, for an editor')
    .option('--stdio', 'talk over standard input and output, which is the only way')
    // The server's library reads this option itself.
    .option('--clientProcessId <pid>', 'end when this process has ended')
    .action(async () => (await import('../lsp/server')).startServer());
}
