import { colourLine } from './colouring';
import { monaco } from './monaco';

export const LANGUAGE = 'hot';
export const ENVIRONMENT_LANGUAGE = 'hot-environment';
/** Coloured like a template, and without the features that only fit one. */
export const PLAIN_YAML = 'plain-yaml';
export const YAML_LANGUAGES = [LANGUAGE, ENVIRONMENT_LANGUAGE, PLAIN_YAML];

class LineState implements monaco.languages.IState {
  constructor(readonly textOf: number | undefined) {}

  clone(): LineState {
    return this;
  }

  equals(other: LineState): boolean {
    return this.textOf === other.textOf;
  }
}

const CONFIGURATION: monaco.languages.LanguageConfiguration = {
  comments: { lineComment: '#' },
  brackets: [
    ['{', '}'],
    ['[', ']'],
  ],
  colorizedBracketPairs: [],
  folding: { offSide: true },
  onEnterRules: [
    {
      beforeText: /^\s*- \S.*:\s*([|>][-+]?)?$/,
      action: { indentAction: monaco.languages.IndentAction.Indent, appendText: '  ' },
    },
    { beforeText: /:\s*([|>][-+]?)?$/, action: { indentAction: monaco.languages.IndentAction.Indent } },
  ],
};

const TOKENS: monaco.languages.TokensProvider = {
  getInitialState: () => new LineState(undefined),
  tokenize(line, state: LineState) {
    const { tokens, textOf } = colourLine(line, state.textOf);
    return {
      tokens: tokens.map(({ start, kind }) => ({ startIndex: start, scopes: kind })),
      endState: new LineState(textOf),
    };
  },
};

for (const id of YAML_LANGUAGES) {
  monaco.languages.register({ id });
  monaco.languages.setLanguageConfiguration(id, CONFIGURATION);
  monaco.languages.setTokensProvider(id, TOKENS);
}
