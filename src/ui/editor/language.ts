import { colourLine } from './colouring';
import { monaco } from './monaco';

export const LANGUAGE = 'hot';

class LineState implements monaco.languages.IState {
  constructor(readonly textOf: number | undefined) {}

  clone(): LineState {
    return this;
  }

  equals(other: LineState): boolean {
    return this.textOf === other.textOf;
  }
}

monaco.languages.register({ id: LANGUAGE });

monaco.languages.setLanguageConfiguration(LANGUAGE, {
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
});

monaco.languages.setTokensProvider(LANGUAGE, {
  getInitialState: () => new LineState(undefined),
  tokenize(line, state: LineState) {
    const { tokens, textOf } = colourLine(line, state.textOf);
    return {
      tokens: tokens.map(({ start, kind }) => ({ startIndex: start, scopes: kind })),
      endState: new LineState(textOf),
    };
  },
});
