import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { credentialsIn } from '../../../hot/project/credentials';
import type { FileContent } from '../../../protocol';

const SECRET_VARIABLES = ['OS_PASSWORD', 'OS_TOKEN', 'OS_APPLICATION_CREDENTIAL_SECRET'];

/** Applies the model's test for credentials to the files of a served folder. */
export class CredentialFilter {
  /** The texts of the templates that may fill in another file's placeholders. Each listing renews them. */
  templates: ReadonlyMap<string, string> = new Map();

  constructor(private readonly folder: string) {}

  /** A clause such as "it holds a private key", or undefined if the page may have the file. `target` is where its name leads. */
  whyWithheld(
    file: FileContent,
    files = this.templates,
    target = this.linkTarget(file.path),
  ): string | undefined {
    const context = { files, secrets: SECRET_VARIABLES.flatMap((name) => process.env[name] || []) };
    const kind =
      credentialsIn(file, context) ??
      (target === undefined ? undefined : credentialsIn({ ...file, path: target }, context));
    return kind && `it holds ${kind}`;
  }

  /** Some credentials are known by their file's name, which a symbolic link would hide. */
  private linkTarget(path: string): string | undefined {
    const named = join(this.folder, path);
    try {
      const real = realpathSync.native(named);
      return real === named ? undefined : real;
    } catch {
      // The file has been deleted since it was read.
      return undefined;
    }
  }
}
