import { ClipboardCopy } from 'lucide-react';
import type { ReactNode } from 'react';
import { abridged } from '../../../hot/words';
import { Button } from '../../kit/Button';
import { copyText } from '../../kit/clipboard';
import { SeverityIcon } from '../../kit/icons';

const NAMES_SHOWN = 6;

export interface ExportDialogProps {
  readonly onClose: () => void;
}

export function Warning({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <p className="export-warning">
      <SeverityIcon severity="warning" />
      <span>{children}</span>
    </p>
  );
}

interface CopyButtonProps {
  readonly text: string;
  /** In lower case, such as "link". */
  readonly what: string;
  readonly onCopied: () => void;
}

export function CopyButton({ text, what, onCopied }: CopyButtonProps): ReactNode {
  const copy = async (): Promise<void> => {
    if (await copyText(text, `The ${what} is`)) onCopied();
  };
  return (
    <Button look="primary" icon={ClipboardCopy} data-focus-first onClick={copy}>
      Copy {what}
    </Button>
  );
}

export function someOf(names: readonly string[]): string {
  return abridged(names, NAMES_SHOWN);
}
