import {
  type Evaluator,
  isCollection,
  isValueList,
  isValueMap,
  type Piece,
  pythonText,
  resourceWithId,
  Unknown,
  type Value,
} from '../evaluate';
import { chipFor } from '../kinds';
import { asCall } from '../model';
import { at, type Data, type Path, type PathSegment } from '../syntax';

/** A run of preview text that has a single origin. */
export interface PreviewSpan {
  readonly text: string;
  /** Unknown and hidden spans hold a label in place of their text. */
  readonly mark?: 'substituted' | 'unknown' | 'hidden' | undefined;
  /** It is made from a secret. The label of an unknown span may then name what is in a file outside the project. */
  readonly isSecret?: true | undefined;
  /** The path in the template that the text came from. */
  readonly path?: Path | undefined;
}

export const HIDDEN_TEXT = '••••••';

/** A resolved value that knows where each of its parts is written. */
export class TracedValue {
  private constructor(
    private readonly evaluator: Evaluator,
    readonly value: Value | undefined,
    private readonly root: Path,
    private readonly steps: Path,
  ) {}

  static propertiesOf(evaluator: Evaluator, resource: string): TracedValue {
    const root = ['resources', resource, 'properties'];
    return new TracedValue(evaluator, evaluator.resolve(at(evaluator.template.data, ...root)), root, []);
  }

  /** The path at which the value is written. For part of a function's result, this is the path of the call. */
  get path(): Path {
    return this.evaluator.sourceOf(this.root, this.steps);
  }

  /** Returns a child of the value. A child of an unknown value is unknown too. */
  at(step: PathSegment): TracedValue {
    const { value } = this;
    const part = isCollection(value) && Object.hasOwn(value, step) ? Reflect.get(value, step) : undefined;
    return new TracedValue(this.evaluator, value instanceof Unknown ? new Unknown() : part, this.root, [
      ...this.steps,
      step,
    ]);
  }

  /** Whether even its keys may be secret, because it is a secret as a whole or a function makes it from one. */
  get hasSecretKeys(): boolean {
    const { secrets, template } = this.evaluator;
    const source = at(template.data, ...this.path);
    const isMade = asCall(source, template.version) !== undefined;
    return secrets.isOutside || secrets.isAliased(source) || (isMade && secrets.isIn(source));
  }

  keys(): PathSegment[] {
    if (isValueList(this.value)) return [...this.value.keys()];
    return isValueMap(this.value) ? Object.keys(this.value) : [];
  }

  /** The value as text, split into spans by origin. */
  spans(): PreviewSpan[] {
    return this.pieces()
      .filter(({ text }) => text !== '')
      .map(({ text, path, substituted }): PreviewSpan => {
        const source = at(this.evaluator.template.data, ...path);
        const isSecret = this.evaluator.secrets.isIn(source) || undefined;
        if (text === undefined) return { text: `‹${this.labelOf(source)}›`, mark: 'unknown', isSecret, path };
        if (isSecret) return { text: HIDDEN_TEXT, mark: 'hidden', isSecret, path };
        return { text, mark: substituted ? 'substituted' : undefined, path };
      });
  }

  private pieces(): readonly Piece[] {
    const { evaluator, value = null, path } = this;
    const source = at(evaluator.template.data, ...path);
    const own = evaluator.resolve(source) === value ? evaluator.pieces(path) : undefined;
    if (own) return own;
    if (value instanceof Unknown)
      return (value.clues.pieces ?? [{ text: undefined }]).map(({ text }) => ({
        text,
        path,
        substituted: true,
      }));
    return [
      { text: isCollection(value) ? undefined : pythonText(value), path, substituted: source !== value },
    ];
  }

  private labelOf(source: Data | undefined): string {
    const value = this.evaluator.resolve(source);
    const [file, attribute] = [at(source, 'get_file'), at(source, 'get_attr')];
    const identified = resourceWithId(value);
    if (identified) return `ID of ${identified.join('/')}`;
    if (typeof file === 'string') return `the file ${file}`;
    if (Array.isArray(attribute))
      return attribute.map((step) => chipFor(this.evaluator, step)?.text ?? '…').join('.');
    return chipFor(this.evaluator, source)?.text ?? 'not known yet';
  }
}

export function textOf(spans: readonly PreviewSpan[]): string {
  return spans.map(({ text }) => text).join('');
}
