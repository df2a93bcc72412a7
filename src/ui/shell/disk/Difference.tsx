import type { ReactNode } from 'react';
import { TextDiff } from '../../kit/TextDiff';

interface FileVersion {
  readonly text: string;
  readonly form?: { readonly encoding: string } | undefined;
}

interface DifferenceProps {
  /** Undefined on a side that has no such file. */
  readonly onDisk: FileVersion | undefined;
  readonly here: FileVersion | undefined;
}

/** The lines in which a file here differs from the one on disk. */
export function Difference({ onDisk, here }: DifferenceProps): ReactNode {
  if ([onDisk, here].some((side) => side?.form?.encoding === 'binary'))
    return <p className="soft">It is a binary file.</p>;
  return (
    <figure className="disk-difference">
      <figcaption className="soft">
        <span>− On disk</span>
        <span>+ In this page</span>
      </figcaption>
      <TextDiff label="Differences" before={onDisk?.text ?? ''} after={here?.text ?? ''} />
    </figure>
  );
}
