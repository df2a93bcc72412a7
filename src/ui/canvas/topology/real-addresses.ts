import type { CardRow } from '../../../hot/topology';
import { type StatusMark, useStatusMarks } from '../../../store';

/** Returns the addresses that the running stack has for a row of a port or floating IP. */
export function useRealAddresses({ node, icon, label }: CardRow): readonly string[] {
  const hasAddress = icon === 'port' || (icon === 'floating-ip' && node.role === icon);
  const mark = useStatusMarks((marks) => (hasAddress ? marks.get(node.id) : undefined));
  if (!mark) return [];
  return mark.addressesByNetwork.size > 0 ? addressesOnNetwork(mark, label) : mark.addresses;
}

/** An interface without a port resource is known only by its network, which Heat names `STACK-RESOURCE-SUFFIX`. */
function addressesOnNetwork({ addressesByNetwork }: StatusMark, title: string): readonly string[] {
  const all = [...addressesByNetwork];
  const isOnOneNetwork = new Set(all.map(([, addresses]) => addresses.join())).size === 1;
  const [only, another] = all.filter(([name]) => name.replace(/-[a-z\d]{12}$/, '').endsWith(`-${title}`));
  return addressesByNetwork.get(title) ?? (isOnOneNetwork ? all[0] : another ? undefined : only)?.[1] ?? [];
}
