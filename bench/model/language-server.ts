import { TextDocument } from 'vscode-languageserver-textdocument';
import { getLanguageService } from 'yaml-language-server';

const URI = 'file:///stack.yaml';

/** The outline of a template and no more. A schema of Heat's types would only give the peer more to do. */
const SCHEMA = {
  type: 'object',
  required: ['heat_template_version'],
  properties: {
    resources: {
      type: 'object',
      additionalProperties: {
        type: 'object',
        required: ['type'],
        properties: { type: { type: 'string' }, properties: { type: 'object' } },
      },
    },
  },
};

/** yaml-language-server's validation, called directly, so that no time goes to a connection. */
export async function startLanguageServer(): Promise<(text: string) => Promise<unknown[]>> {
  const service = getLanguageService({
    schemaRequestService: (uri) => Promise.reject(new Error(`${uri} is not fetched.`)),
    workspaceContext: { resolveRelativePath: (path) => path },
  });
  service.configure({
    validate: true,
    schemas: [{ uri: 'file:///hot.json', fileMatch: ['*.yaml'], schema: SCHEMA }],
  });
  let version = 0;
  const validate = (text: string): Promise<unknown[]> =>
    service.doValidation(TextDocument.create(URI, 'yaml', ++version, text), false);

  const found = await validate('heat_template_version: x\nresources: {untyped: {}}\n');
  if (found.length !== 1) throw new Error('yaml-language-server does not apply the schema.');
  return validate;
}
