import { ANY_MEMBER } from '../evaluate';
import { groupBy } from '../model';
import type { BuiltResource, Key, NetworkModel } from '../network';
import { knownValue } from '../network';

/** Decides which members of each group are alike. Of like members only the first is drawn, and stands for all. */
export class LikeMembers {
  private readonly children: ReadonlyMap<Key | undefined, BuiltResource[]>;
  /** These two hold only groups and their contents. Any other key stands for itself. */
  private readonly drawnKeys = new Map<Key, Key>();
  private readonly idPaths = new Map<Key, string>();
  private readonly alike: ReadonlyMap<Key, BuiltResource[]>;

  constructor(private readonly model: NetworkModel) {
    this.children = groupBy(model.resources.values(), ({ parent }) => parent ?? '');
    for (const resource of this.childrenOf('')) this.visit(resource, resource.key, resource.key);
    this.alike = groupBy(model.resources.values(), ({ key }) => this.drawnKey(key));
  }

  childrenOf(key: Key): readonly BuiltResource[] {
    return this.children.get(key) ?? [];
  }

  /** Returns the key of what is drawn in a resource's place. */
  drawnKey(key: Key): Key {
    return this.drawnKeys.get(key) ?? key;
  }

  isDrawn(key: Key): boolean {
    return this.drawnKey(key) === key;
  }

  /** Returns a drawn key with `*` for each group's first member, so that it does not change with the group's size. */
  idPath(key: Key): string {
    return this.idPaths.get(key) ?? key;
  }

  /** Returns a path with the name of the group's first member in place of each typical member's `*`. */
  firstMemberPath(path: readonly string[]): string[] {
    return path.map((name, at) =>
      name === ANY_MEMBER
        ? (this.model.resources.get(path.slice(0, at).join('/'))?.members?.first ?? name)
        : name,
    );
  }

  /** Returns the resources that a drawn one stands for, itself included. */
  standsFor(key: Key): readonly BuiltResource[] {
    return this.alike.get(key) ?? [];
  }

  private visit({ key, members }: BuiltResource, drawn: Key, idPath: string): void {
    const children = this.childrenOf(key);
    const isGroup = members !== undefined;
    if (drawn === key && idPath === key && !isGroup) {
      for (const child of children) this.visit(child, child.key, child.key);
      return;
    }
    this.drawnKeys.set(key, drawn);
    this.idPaths.set(key, idPath);
    const nameOf = (child: BuiltResource): string => child.key.slice(key.length + 1);
    const sets =
      isGroup && children.length > 1
        ? groupBy(children, (child) => JSON.stringify(this.looksOf(child, child.key))).values()
        : children.map((child) => [child]);
    for (const set of sets) {
      const [first] = set;
      if (!first) continue;
      const idName =
        first === children[0] && first.typicalKey.endsWith(`/${ANY_MEMBER}`) ? ANY_MEMBER : nameOf(first);
      for (const child of set) this.visit(child, `${drawn}/${nameOf(first)}`, `${idPath}/${idName}`);
    }
  }

  /** Returns all that the picture says of a resource and its contents, apart from names and addresses. */
  private looksOf({ key, typicalKey, type }: BuiltResource, member: Key): unknown {
    const { servers, ports, volumes, networks, subnets, routers, loadBalancers, listeners } = this.model;
    // Each network has a box of its own, since servers outside the group may be on just one of them. So has each
    // router, since each has cables of its own.
    if (networks.has(key) || subnets.has(key) || routers.has(key)) return key;
    const relative = (other: Key): string =>
      other.startsWith(`${member}/`) ? other.slice(member.length) : other;
    const portLooks = (portKey: Key): unknown => {
      const port = ports.get(portKey);
      return (
        port && [
          port.network.state === 'known' && port.network.value,
          port.securityGroups.items.map((link) => relative(link.key)),
          port.floatingIps.items.length,
        ]
      );
    };
    const listenerLooks = (listenerKey: Key): unknown => {
      const listener = listeners.get(listenerKey);
      return (
        listener && [
          knownValue(listener.protocol),
          knownValue(listener.port),
          relative(knownValue(listener.loadBalancer) ?? ''),
        ]
      );
    };
    const [server, balancer] = [servers.get(key), loadBalancers.get(key)];
    return [
      typicalKey,
      type,
      server && [
        knownValue(server.flavor),
        knownValue(server.image),
        server.ports.items.map(portLooks),
        server.volumes.items.length,
      ],
      balancer && [portLooks(balancer.port), balancer.listeners.items.map(listenerLooks)],
      portLooks(key),
      listenerLooks(key),
      knownValue(volumes.get(key)?.gigabytes),
      this.childrenOf(key).map((child) => this.looksOf(child, member)),
    ];
  }
}
