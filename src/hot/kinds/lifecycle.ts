/** Types that Heat still accepts although they no longer do their work. */
import { isNewlyInert, typeSchema } from '../catalog';

export interface Retirement {
  /** What is gone, as the end of a sentence. */
  readonly reason: string;
  readonly successor?: string | undefined;
}

/** Each of these has a namesake in Octavia. */
const LBAAS = /^OS::Neutron::(?:(LBaaS::)|(?=(?:Pool|PoolMember|HealthMonitor|LoadBalancer)$))(\w+)$/;

const SUCCESSORS: ReadonlyMap<string, string> = new Map([
  ['OS::Aodh::Alarm', 'one of the OS::Aodh::Gnocchi alarms'],
  ['OS::Aodh::CombinationAlarm', 'OS::Aodh::CompositeAlarm'],
  ['OS::Designate::Domain', 'OS::Designate::Zone'],
  ['OS::Designate::Record', 'OS::Designate::RecordSet'],
  ['OS::Glance::Image', 'OS::Glance::WebImage'],
  ['OS::Magnum::Bay', 'OS::Magnum::Cluster'],
  ['OS::Magnum::BayModel', 'OS::Magnum::ClusterTemplate'],
  ['OS::Neutron::RouterGateway', 'the router’s external_gateway_info'],
  ['OS::Nova::FloatingIP', 'OS::Neutron::FloatingIP'],
  ['OS::Nova::FloatingIPAssociation', 'OS::Neutron::FloatingIPAssociation'],
]);

export function successorOf(type: string): string | undefined {
  return SUCCESSORS.get(type) ?? typeSchema(type)?.successor;
}

export function retirementOf(type: string): Retirement | undefined {
  const schema = typeSchema(type);
  if (schema?.inert && schema.status === 'hidden')
    return { reason: 'Heat accepts it and creates nothing', successor: successorOf(type) };
  if (isNewlyInert(type))
    return { reason: 'today’s Heat accepts it and creates nothing', successor: successorOf(type) };
  const [, v2, name] = LBAAS.exec(type) ?? [];
  if (name === undefined) return undefined;
  return { reason: `Neutron no longer has LBaaS ${v2 ? 'v2' : 'v1'}`, successor: `OS::Octavia::${name}` };
}
