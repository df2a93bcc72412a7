/** What becomes of each function that a later version has removed. */

import { findVersion } from '../catalog';
import { hasCall } from '../edits';
import { formFault } from '../evaluate';
import { EditRefused } from '../model';
import { at, type Change, wordOf } from '../syntax';
import { type Rewrite, type Rewriter, type RewriteSite, renamed, unwrapped } from './rewrite-site';
import { select } from './select';

const FACADES: Readonly<Record<string, string>> = {
  Metadata: 'metadata',
  DeletionPolicy: 'deletion_policy',
  UpdatePolicy: 'update_policy',
};

const REWRITERS: Readonly<Record<string, Rewriter>> = {
  Ref(site) {
    const isResource = typeof site.args === 'string' && site.stack.template.resources.has(site.args);
    return asFunction(site, isResource ? 'get_resource' : 'get_param');
  },
  'Fn::Join': (site) => asFunction(site, 'list_join'),
  'Fn::Split': (site) =>
    site.target.functions.has('str_split')
      ? asFunction(site, 'str_split')
      : asConstant(site, `Version ${site.target.date} cannot split text. Upgrade to 2015-10-15 or later.`),
  'Fn::Replace'(site) {
    const { path, name, args } = site;
    const entry = (key: string, index: number): Change => ({
      op: 'set',
      path: [...path, 'str_replace', key],
      value: at(args, index) ?? null,
      sourcePath: [...path, name, index],
    });
    const emptied: Change = { op: 'set', path: [...path, 'str_replace'], value: {} };
    return {
      changes: [renamed(site, 'str_replace'), emptied, entry('params', 0), entry('template', 1)],
      becomes: 'str_replace',
    };
  },
  'Fn::Base64': (site) => ({ changes: [unwrapped(site)], becomes: 'its text, which Heat never encoded' }),
  'Fn::ResourceFacade': (site) => ({
    changes: [
      renamed(site, 'resource_facade'),
      { op: 'set', path: [...site.path, 'resource_facade'], value: at(FACADES, wordOf(site.args)) ?? null },
    ],
    becomes: 'resource_facade',
  }),
  'Fn::MemberListToMap': (site) =>
    asConstant(
      site,
      'Later versions have nothing like Fn::MemberListToMap. Take the map as a json parameter.',
    ),
  'Fn::GetAZs'() {
    throw new EditRefused('Later versions have nothing like Fn::GetAZs. Take the zones as a parameter.');
  },
  'Fn::Select': select,
};

/** The version in which all of these were functions. */
const FIRST_VERSION = findVersion('2013-05-23');

export function rewriteRemoved(site: RewriteSite): Rewrite {
  const fault = FIRST_VERSION && formFault(site, 'value', FIRST_VERSION);
  const rewriter = REWRITERS[site.name];
  if (fault || !rewriter) throw new EditRefused(fault?.message ?? `${site.name} has no successor.`);
  return rewriter(site);
}

function asFunction(site: RewriteSite, name: string): Rewrite {
  return { changes: [renamed(site, name)], becomes: name };
}

/** Replaces a call by its result if its arguments are all literal, and otherwise refuses. */
function asConstant({ path, args, original, stack }: RewriteSite, otherwise: string): Rewrite {
  const value = hasCall(stack.template, args) ? undefined : stack.evaluator.value(original);
  if (value === undefined) throw new EditRefused(otherwise);
  return { changes: [{ op: 'set', path, value }], becomes: 'its result' };
}
