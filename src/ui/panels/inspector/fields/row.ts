import type { ComponentType } from 'react';
import type { FormField } from '../../../../hot/forms';

export interface FieldRowProps {
  readonly field: FormField;
  /** The user has just added the row. It takes the focus, and is not in the template until it is filled in. */
  readonly isNew?: boolean;
  /** Takes away a row that was never filled in. */
  readonly onDiscard?: (() => void) | undefined;
  /** The key that a new map starts with. */
  readonly firstKey?: string | undefined;
  /** Its key is the user's own word, not the schema's. */
  readonly renamable?: boolean;
}

/** Lists, maps and tables hold rows, and rows hold them in turn. They are given `FieldRow`, to avoid an import cycle. */
export interface HasRows {
  readonly Row: ComponentType<FieldRowProps>;
}
