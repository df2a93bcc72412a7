import { AWS } from './aws';
import { BARBICAN } from './barbican';
import { CINDER } from './cinder';
import type { Kind } from './common/kind';
import type { Recipe } from './common/recipe';
import { kindFor, registerKinds } from './common/registry';
import { CONTRAIL } from './contrail';
import { DESIGNATE } from './designate';
import { GLANCE } from './glance';
import { HEAT } from './heat';
import { KEYSTONE } from './keystone';
import { MAGNUM } from './magnum';
import { MANILA } from './manila';
import { MISTRAL } from './mistral';
import { MONASCA } from './monasca';
import { NEUTRON } from './neutron';
import { NOVA } from './nova';
import { OCTAVIA } from './octavia';
import { SAHARA } from './sahara';
import { SENLIN } from './senlin';
import { SWIFT } from './swift';
import { TROVE } from './trove';
import { ZAQAR } from './zaqar';
import { ZUN } from './zun';

/** Every service that Hotplate knows more of than its schemas. Menus list their kinds in this order. */
export const SERVICES = [
  NOVA,
  NEUTRON,
  CINDER,
  HEAT,
  AWS,
  BARBICAN,
  CONTRAIL,
  DESIGNATE,
  GLANCE,
  KEYSTONE,
  MAGNUM,
  MANILA,
  MISTRAL,
  MONASCA,
  OCTAVIA,
  SAHARA,
  SENLIN,
  SWIFT,
  TROVE,
  ZAQAR,
  ZUN,
] as const;

const kinds = SERVICES.flatMap((service): readonly Kind[] => service.kinds ?? []);
registerKinds(kinds);

/** One kind for each role but `other`. */
export const KINDS: readonly Kind[] = [...kinds.filter(({ role }) => role !== 'other'), kindFor('nested')];

export const RECIPES: readonly Recipe[] = SERVICES.flatMap(({ recipes = [] }) => recipes);
