import { isKnown, isValueMap, partsOf, pythonJson, Unknown } from '../evaluate';
import type { Input } from '../kinds';
import { allKnown, known, knownValue, mapField, required, SECRET, unknown } from './fields';
import type { Declared, Linker } from './linker';
import { backLinks, keysOf, memoised, UNSETTLED } from './memoised';
import type { Deployment, Field, Key, List, Server, ServerGroup, SoftwareConfig } from './model';
import { volumesOf } from './volumes';

export const portsOf = memoised<Declared<'server'>, List<Key>>(UNSETTLED, (linker, { declaration }) =>
  linker.keys('port', declaration.ports),
);

const serversOf = memoised<Declared<'deployment'>, List<Key>>(UNSETTLED, (linker, { declaration }) =>
  linker.keys('server', declaration.servers),
);

const deploymentsOn = backLinks(
  (linker) =>
    linker
      .all('deployment')
      .flatMap((deployment) =>
        serversOf(linker, deployment).items.map((server) => ({ ...deployment, server })),
      ),
  (_, { server }) => known(server),
);

const membersOf = backLinks(
  (linker) => linker.all('server'),
  (linker, { declaration }) => linker.reference('server-group', declaration.serverGroup),
);

export function buildServer(linker: Linker, server: Declared<'server'>): Server {
  const { declaration } = server;
  const flavor = linker.thing('flavor', linker.target(declaration.flavor.value)?.key);
  return {
    flavor: flavor ? linker.nameOf(flavor.key) : required(linker.text(declaration.flavor)),
    image: linker.text(declaration.image),
    keyName: linker.text(declaration.keyName),
    metadata: metadataOf(linker, declaration.metadata),
    ports: portsOf(linker, server),
    volumes: volumesOf(linker, server),
    hasUnknownDisks: declaration.moreVolumes !== undefined,
    serverGroup: knownValue(linker.reference('server-group', declaration.serverGroup)) ?? undefined,
    configs: withParts(linker, configsIn(linker, declaration.userData)),
    deployments: keysOf(deploymentsOn(linker, server)).items,
    ...linker.named('server', server),
  };
}

/** Heat sends any value that is not text as JSON. */
function metadataOf(linker: Linker, metadata: Input): Field<Record<string, string>> {
  if (!metadata.isSet) return known({});
  if (linker.isSecret(metadata)) return SECRET;
  if (!isValueMap(metadata.value)) return unknown(linker.doubtAbout(metadata));
  const entries = Object.entries(metadata.value).map(([name, value]) => {
    const text = isKnown(value)
      ? known(typeof value === 'string' ? value : pythonJson(value, 'as written'))
      : required(linker.text(metadata.at(name)));
    return mapField(text, (each) => [name, each] as const);
  });
  return mapField(allKnown(entries), (pairs) => Object.fromEntries(pairs));
}

/** Returns the configs whose ID or text a value holds. */
function configsIn(linker: Linker, { value }: Input): Key[] {
  const keys = (value instanceof Unknown ? partsOf(value) : []).flatMap((part) =>
    typeof part === 'object' && (part.kind === 'id' || part.kind === 'attribute')
      ? linker.walk.keyOf(part.resource)
      : [],
  );
  return keys.filter((key) => linker.thing('config', key));
}

const partsOfConfig = memoised<Declared<'config'>, readonly Key[]>([], (linker, { declaration }) =>
  declaration.parts.items.flatMap((part) => configsIn(linker, part)),
);

function withParts(linker: Linker, outermost: readonly Key[]): Key[] {
  const keys = new Set(outermost);
  for (const key of keys) {
    const config = linker.thing('config', key);
    for (const part of config ? partsOfConfig(linker, config) : []) keys.add(part);
  }
  return [...keys];
}

export function buildServerGroup(linker: Linker, group: Declared<'server-group'>): ServerGroup {
  return {
    // Nova takes one policy, and Heat sends the first.
    policies: mapField(linker.texts(group.declaration.policies), (policies) => policies.slice(0, 1)),
    members: keysOf(membersOf(linker, group)),
    ...linker.named('server-group', group),
  };
}

export function buildConfig(linker: Linker, config: Declared<'config'>): SoftwareConfig {
  return {
    tool: linker.text(config.declaration.tool),
    parts: partsOfConfig(linker, config),
    ...linker.named('config', config),
  };
}

export function buildDeployment(linker: Linker, deployment: Declared<'deployment'>): Deployment {
  const { config, actions } = deployment.declaration;
  return {
    config: linker.reference('config', config),
    servers: serversOf(linker, deployment),
    actions: linker.texts(actions),
    ...linker.named('deployment', deployment),
  };
}
