import type { ReactNode } from 'react';
import { displayPath } from '../../../hot/model';
import { type PreviewSpan, type ServerDefinition, userDataOf } from '../../../hot/preview';
import type { Path } from '../../../hot/syntax';
import { goToPath, showFile } from '../../../store';

const MARK_WORDS = { substituted: 'From', unknown: 'Not known yet. From', hidden: 'Hidden. From' } as const;

/** One server's user data, part by part. */
export function ServerData({ stack, name, member }: ServerDefinition): ReactNode {
  const { note, parts } = userDataOf(stack, name, member);
  const { path: file, depth } = stack.nesting;
  const goTo = (path: Path): void => {
    showFile(file);
    goToPath(path);
  };
  return (
    <>
      <p className="soft">
        {depth > 0 && (
          <strong>
            {name} in {file}.{' '}
          </strong>
        )}
        {parts.length > 0 ? note : `${name} has no user_data.`}
      </p>
      {parts.map(({ title, path, spans }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: one config may be two parts, and none has state.
        <div key={index}>
          <h3>
            <button type="button" title="Go to its text" onClick={() => goTo(path)}>
              {title}
            </button>
          </h3>
          <pre>{spans.map((span, place) => spanView(span, place, goTo))}</pre>
        </div>
      ))}
    </>
  );
}

function spanView({ text, mark, path }: PreviewSpan, index: number, goTo: (path: Path) => void): ReactNode {
  if (!mark || !path) return text;
  return (
    // biome-ignore lint/a11y/useValidAnchor: a button could not wrap from line to line with the text around it.
    <a
      key={index}
      href="#source"
      data-mark={mark}
      title={`${MARK_WORDS[mark]} ${displayPath(path)}`}
      onClick={(event) => {
        event.preventDefault();
        goTo(path);
      }}
    >
      {text}
    </a>
  );
}
