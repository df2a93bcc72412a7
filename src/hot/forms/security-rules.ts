import { expectSound, type Intent } from '../edits';
import { kindOf } from '../kinds';
import { asCall, type Draft, displayPath, EditRefused, resourceNamedBy, type Template } from '../model';
import { at, type Data, type DataMap, isScalar } from '../syntax';
import { childField, type FormField } from './field';
import { expectOwner } from './intents';
import { summary } from './summary';
import { readLine, textOf } from './typed-text';

export const RULE_COLUMNS = ['protocol', 'ports', 'remote'] as const;
export type RuleColumn = (typeof RULE_COLUMNS)[number];

const PORT_KEYS = ['port_range_min', 'port_range_max'] as const;

/** A cell of the table of a security group's rules. One that is not `plain` cannot be typed in. */
export interface RuleCell {
  readonly text: string;
  readonly plain: boolean;
}

/** A group's member has no name of its own, so its rules call it this. */
const THIS_GROUP = 'this group';

/** The names that a rule's Remote cell takes, starting with that of the rule's own group. */
export function remoteGroups(template: Template, rule: FormField): string[] {
  const groups = [...template.resources.values()].filter(
    ({ type }) => kindOf(type).role === 'security-group',
  );
  return [...new Set([ownGroup(rule), ...groups.map(({ name }) => name)])];
}

function ownGroup({ path }: FormField): string {
  return path[3] === 'rules' ? String(path[1]) : THIS_GROUP;
}

export function ruleCell(
  template: Template,
  field: FormField,
  rule: Data,
  column: RuleColumn | 'direction',
): RuleCell {
  if (asCall(rule, template.version))
    return { text: column === 'remote' ? summary(template, rule) : '', plain: false };
  if (column === 'remote' && at(rule, 'remote_mode') === 'remote_group_id') {
    const group = at(rule, 'remote_group_id') ?? undefined;
    if (group === undefined) return { text: ownGroup(field), plain: true };
    const name = resourceNamedBy(template, group);
    return name !== undefined && kindOf(template.resources.get(name)?.type).role === 'security-group'
      ? { text: name, plain: true }
      : { text: summary(template, group), plain: false };
  }
  const keys = column === 'ports' ? PORT_KEYS : [column === 'remote' ? 'remote_ip_prefix' : column];
  const values = keys.map((key) => at(rule, key) ?? null);
  const texts = values.map((value) => (isScalar(value) ? textOf(value) : summary(template, value)));
  return { text: [...new Set(texts)].join('-'), plain: values.every(isScalar) };
}

export function typeIntoRule(rule: FormField, column: RuleColumn, typed: string): Intent {
  return (draft) => {
    expectOwner(draft, rule.path);
    const text = typed.trim().replace(/^(any|all)$/i, '');
    if (column === 'protocol') setKey(draft, rule, 'protocol', text.toLowerCase());
    else if (column === 'ports') setPorts(draft, rule, text);
    else if (remoteGroups(draft.template, rule).includes(typed.trim()))
      setRemoteGroup(draft, rule, typed.trim());
    else setRemoteRange(draft, rule, text);
    return `Sets the ${column} of ${displayPath(rule.path)}`;
  };
}

export function addRule(rules: FormField, rule: DataMap): Intent {
  return (draft) => {
    draft.append(rules.path, rule);
    return `Adds a rule to ${rules.path[1]}`;
  };
}

function setPorts(draft: Draft, rule: FormField, text: string): void {
  const [match, min = '', max = min] = /^(\d*)(?:\s*[-–:]\s*(\d*))?$/.exec(text) ?? [];
  if (match === undefined) throw new EditRefused('Give a port, such as 22, or a range, such as 8000-8080.');
  // For ICMP the two are a type and a code.
  const isIcmp = /icmp|^(1|58)$/.test(textOf(draft.get([...rule.path, 'protocol'])));
  if (!isIcmp && max !== '' && Number(min) > Number(max))
    throw new EditRefused('A range goes from the lower port to the higher.');
  setKey(draft, rule, 'port_range_min', min);
  setKey(draft, rule, 'port_range_max', max);
}

/** Heat takes the mode alone to mean the group itself, which could not refer to itself without a cycle. */
function setRemoteGroup(draft: Draft, rule: FormField, name: string): void {
  const before = draft.template;
  draft.set([...rule.path, 'remote_mode'], 'remote_group_id');
  if (name === ownGroup(rule)) draft.remove([...rule.path, 'remote_group_id']);
  else draft.set([...rule.path, 'remote_group_id'], { get_resource: name });
  draft.remove([...rule.path, 'remote_ip_prefix']);
  expectSound(before, draft.template);
}

/** Neutron refuses a range of the other IP version, so the rule's version follows its range. */
function setRemoteRange(draft: Draft, rule: FormField, text: string): void {
  if (text !== '' && !/^(\{|[\d.]+(\/|$)|[\da-f]*:)/i.test(text))
    throw new EditRefused(
      'Give a range, such as 10.0.0.0/8, or the name of a security group of this template.',
    );
  setKey(draft, rule, 'remote_ip_prefix', text);
  if (draft.get([...rule.path, 'remote_mode']) === 'remote_group_id') {
    draft.remove([...rule.path, 'remote_group_id']);
    draft.remove([...rule.path, 'remote_mode']);
  }
  // The colon of a function says nothing about the IP version.
  if (typeof draft.get([...rule.path, 'remote_ip_prefix']) !== 'string') return;
  const version = draft.get([...rule.path, 'ethertype']) ?? 'IPv4';
  const wanted = text.includes(':') ? 'IPv6' : 'IPv4';
  if (isScalar(version) && version !== wanted) setKey(draft, rule, 'ethertype', wanted);
}

/** A rule that loses its last key stays, since an empty rule allows everything. */
function setKey(draft: Draft, rule: FormField, key: string, text: string): void {
  const field = childField(rule, key);
  if (text === '') draft.remove(field.path);
  else draft.set(field.path, readLine(draft.template, field, text, draft.get(field.path)));
}
