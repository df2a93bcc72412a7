export interface Starter {
  /** The starter's file name in `public/examples`. */
  readonly file: string;
  /** The nested templates that it uses, in the same folder. */
  readonly nested?: readonly string[];
  readonly name: string;
  readonly description: string;
}

/** A first visit opens the first starter. */
export const STARTERS: readonly [Starter, ...Starter[]] = [
  {
    file: 'web-server.yaml',
    name: 'Web server',
    description: 'One server with its network and a floating IP',
  },
  { file: 'two-tier.yaml', name: 'Two tiers', description: 'An application in front of a database' },
  { file: 'load-balanced.yaml', name: 'Load-balanced', description: 'Servers behind a load balancer' },
  { file: 'autoscaling.yaml', name: 'Autoscaling', description: 'A group that grows and shrinks' },
  {
    file: 'shop.yaml',
    nested: ['shop-web.yaml'],
    name: 'Shop',
    description: 'A bastion, a balanced group of web servers and a database',
  },
];

export async function fetchStarterFile(file: string): Promise<string> {
  const response = await fetch(`examples/${file}`);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.text();
}
