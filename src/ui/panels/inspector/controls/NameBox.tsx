import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Refusal } from '../../../../hot/syntax';
import { RefusalMessage } from './RefusalMessage';

interface NameBoxProps {
  readonly label: string;
  readonly initial?: string;
  readonly onName: (name: string) => Refusal | undefined;
  readonly onClose: () => void;
}

/** A temporary box that asks for a name. It stays open while the name is refused. */
export function NameBox({ label, initial = '', onName, onClose }: NameBoxProps): ReactNode {
  const [name, setName] = useState(initial);
  const [refusal, setRefusal] = useState<Refusal>();
  const input = useRef<HTMLInputElement>(null);
  const isOver = useRef(false);
  useEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);

  const finish = (wanted: string): void => {
    // Taking the name may move the focus, and that blur is not a second answer.
    if (isOver.current) return;
    isOver.current = true;
    const refused = wanted === '' || wanted === initial ? undefined : onName(wanted);
    isOver.current = !refused;
    setRefusal(refused);
    if (!refused) onClose();
  };
  return (
    <div className="name-box">
      <input
        ref={input}
        className="input"
        aria-label={label}
        aria-invalid={refusal !== undefined}
        placeholder={label}
        spellCheck={false}
        value={name}
        onChange={({ target }) => {
          setName(target.value);
          setRefusal(undefined);
        }}
        onBlur={() => finish(name.trim())}
        onKeyDown={(event) => {
          if ((event.key !== 'Enter' && event.key !== 'Escape') || event.nativeEvent.isComposing) return;
          event.preventDefault();
          finish(event.key === 'Enter' ? name.trim() : '');
        }}
      />
      <RefusalMessage refusal={refusal} />
    </div>
  );
}
