import { type Category, kindFor, type Role } from '../../kinds';

export { CATEGORIES as SORTS } from '../../kinds';
export type Sort = Category;

export function sortOf({ role }: { readonly role: Role }): Sort {
  return kindFor(role).category ?? 'other';
}
