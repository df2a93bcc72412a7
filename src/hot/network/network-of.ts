import type { ThingKind } from '../kinds';
import { oncePer } from '../model';
import type { Stack } from '../stack';
import { followAttribute } from './attributes';
import { type CloudThing, cloudThingsFor } from './cloud-things';
import { buildFloatingIp } from './floating-ips';
import { type Declared, Linker } from './linker';
import { buildListener, buildLoadBalancer, buildMonitor, buildPool, buildPoolMember } from './load-balancers';
import type { Key, NetworkModel, NetworkOptions } from './model';
import { buildNetwork, buildSubnet } from './networks';
import { buildPort, buildTrunk } from './ports';
import { buildRouter, meetNamedRouters } from './routers';
import { buildSecurityGroup, buildSeparateRule } from './security-groups';
import { buildConfig, buildDeployment, buildServer, buildServerGroup } from './servers';
import { buildVolume } from './volumes';
import { Walk } from './walk';

/** For what follows each key press. Callers that use the same options share one model. */
export const WHILE_TYPING: NetworkOptions = { maxListedMembers: 50 };

const modelsOf = oncePer((_: Stack) => new Map<string, NetworkModel>());

const modelsInCloud = new WeakMap<NetworkModel, NetworkModel>();

/** Returns what a stack builds through all its files, and what is plugged into what. */
export function networkOf(stack: Stack, options: NetworkOptions = {}): NetworkModel {
  const models = modelsOf(stack);
  const variant = `${options.maxListedMembers} ${options.showHidden === true}`;
  const model = models.get(variant) ?? build(stack, options);
  models.set(variant, model);
  return model;
}

/**
 * As `networkOf`, with what the launch's cloud says of the things that the stack only names. Traffic is judged on
 * this. The picture and the rules are not, so that they stay the same with or without a cloud.
 */
export function networkInCloud(stack: Stack, options: NetworkOptions = {}): NetworkModel {
  const model = networkOf(stack, options);
  const cloud = stack.tree.launch.cloud?.networking;
  if (!cloud) return model;
  let filledIn = modelsInCloud.get(model);
  if (!filledIn) {
    const things = cloudThingsFor(stack, model, cloud);
    filledIn = things.length > 0 ? build(stack, options, things) : model;
    modelsInCloud.set(model, filledIn);
  }
  return filledIn;
}

function build(stack: Stack, options: NetworkOptions, cloudThings: readonly CloudThing[] = []): NetworkModel {
  const walk = new Walk(stack, options);
  const linker = new Linker(walk, options, followAttribute, cloudThings);
  const fillers: (() => boolean)[] = [];
  const mapOf = <Kind extends ThingKind, Thing>(
    kind: Kind,
    buildThing: (linker: Linker, declared: Declared<Kind>) => Thing,
  ): Map<Key, Thing> => {
    const things = new Map<Key, Thing>();
    let built = 0;
    fillers.push(() => {
      const fresh = linker.all(kind).slice(built);
      built += fresh.length;
      for (const declared of fresh) things.set(declared.key, buildThing(linker, declared));
      return fresh.length > 0;
    });
    return things;
  };
  const model: NetworkModel = {
    resources: walk.resources,
    servers: mapOf('server', buildServer),
    serverGroups: mapOf('server-group', buildServerGroup),
    ports: mapOf('port', buildPort),
    trunks: mapOf('trunk', buildTrunk),
    routers: mapOf('router', buildRouter),
    floatingIps: mapOf('floating-ip', buildFloatingIp),
    securityGroups: mapOf('security-group', buildSecurityGroup),
    separateRules: mapOf('security-rule', buildSeparateRule),
    volumes: mapOf('volume', buildVolume),
    loadBalancers: mapOf('load-balancer', buildLoadBalancer),
    listeners: mapOf('listener', buildListener),
    pools: mapOf('pool', buildPool),
    poolMembers: mapOf('pool-member', buildPoolMember),
    monitors: mapOf('monitor', buildMonitor),
    configs: mapOf('config', buildConfig),
    deployments: mapOf('deployment', buildDeployment),
    subnets: mapOf('subnet', buildSubnet),
    networks: mapOf('network', buildNetwork),
    gaps: walk.gaps,
  };
  meetNamedRouters(linker);
  // Building one thing may bring to light another that is outside the stack.
  for (let isGrowing = true; isGrowing; ) isGrowing = fillers.map((fill) => fill()).includes(true);
  return model;
}
