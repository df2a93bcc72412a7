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
import { at, type Data, type Path, type PathSegment } from '../syntax';

/** A run of preview text that has a single origin. */
export interface PreviewSpan {
  readonly text: string;
  /** Unknown and hidden spans hold a label in place of their text. */
  readonly mark?: 'substituted' | 'unknown' | 'hidden' | undefined;
  /** The path in the template that the text came from. */
  readonly path?: Path | undefined;
}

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
        if (text === undefined) return { text: `‹${this.labelOf(source)}›`, mark: 'unknown', path };
        if (this.evaluator.secrets.isIn(source)) return { text: '••••••', mark: 'hidden', path };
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
