/** Who can reach what in a stack, by its networks, routers, security groups and load balancers. */
export { type Answer, ask, directAttempts, nearestFirst } from './ask';
export { type Backend, backendsIn } from './balancers';
export * from './changes';
export { attempt, type Connection, Gate, passagesOf } from './connection';
export { connectionsToBackend, INTERNET, type Outside, takesAllPorts } from './connections';
export { type Device, devicesIn, type Interface, interfacesOf, labelOf, type Peer } from './devices';
export { type Exposure, exposuresIn, isFromAnywhere, sourceText } from './exposure';
export { type Flow, flowsAmong, flowsIn, MAX_PAIRED_TIERS } from './flows';
export { balancedPorts, groupsOf, type Permit, portsOfRule, ruleText } from './permits';
export * from './ports';
export * from './question';
export { addressPairsIn, anywhere, readRange } from './remotes';
export { type Tier, tiersIn } from './tiers';
export { best, type Step, type Verdict } from './verdict';
