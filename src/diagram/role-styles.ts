import type { IconNode } from 'lucide';
import { type Kind, kindFor, type Role } from '../hot/kinds';

export function iconOf(role: Role): IconNode {
  return kindFor(role).icon;
}

export function familyOf(role: Role): Kind['colour'] {
  return kindFor(role).colour;
}
