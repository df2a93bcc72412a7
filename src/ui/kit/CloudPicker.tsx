import { Cloud, CloudOff, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { choicesIn, cloudList } from '../../hot/evaluate';
import { useStore } from '../../store';
import { refreshFacts } from '../../store/cloud/facts';
import { Picker } from './Picker';
import type { SearchGroup } from './SearchList';

interface CloudPickerProps {
  /** The custom constraint that names the list to pick from. */
  readonly kind: string | undefined;
  /** What the value is for. */
  readonly name: string;
  readonly className: string;
  readonly onPick: (value: string) => void;
}

/** Lets the user pick from one of the cloud's lists, or says why there is none. Without a cloud it renders nothing. */
export function CloudPicker({ kind, name, className, onPick }: CloudPickerProps): ReactNode {
  const cloud = useStore((state) => state.cloud);
  const list = cloudList(cloud, kind);
  if (!cloud || !list) return null;
  const { noun, gap } = list;
  const subject = `${noun}s on ${cloud.name}`;
  const heading = gap
    ? `The ${subject} cannot be listed`
    : `${list.items.length > 0 ? 'The' : 'There are no'} ${subject}`;
  const again = {
    id: 'again',
    label: 'Ask the cloud again',
    icon: <RotateCw />,
    onSelect: () => void refreshFacts(),
  };
  const groups = (): SearchGroup[] => {
    const items = choicesIn(list).map(({ name: label, detail, value }) => ({
      id: value,
      label,
      detail: detail || undefined,
      onSelect: () => onPick(value),
    }));
    return items.length > 0
      ? [
          { heading, items },
          { heading: 'Not there?', items: [again] },
        ]
      : [{ heading, items: [{ ...again, detail: gap }] }];
  };
  return (
    <Picker label={`Find ${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`} groups={groups}>
      <button
        type="button"
        className={className}
        aria-label={`Choose ${name} on ${cloud.name}`}
        title={gap ? `${heading}. ${gap}` : heading}
      >
        {gap ? <CloudOff /> : <Cloud />}
      </button>
    </Picker>
  );
}
