/** The functions whose result follows from their arguments alone. */
import { Unknown } from '../value';
import { digest } from './digest';
import { concat, contains, equals, filter, select } from './lists';
import { mapMerge, mapReplace, memberListToMap } from './maps';
import { repeat } from './repeat';
import { replace } from './replace';
import type { Intrinsic } from './scope';
import { base64, cfnSplit, join, strSplit } from './text';
import { makeUrl } from './url';
import { yaql } from './yaql';

const unknowable: Intrinsic = { run: () => new Unknown() };

export const INTRINSICS: ReadonlyMap<string, Intrinsic> = new Map(
  Object.entries({
    contains,
    digest,
    equals,
    filter,
    list_concat: concat,
    list_concat_unique: concat,
    list_join: join,
    make_url: makeUrl,
    map_merge: mapMerge,
    map_replace: mapReplace,
    repeat,
    str_replace: replace,
    str_replace_strict: replace,
    str_replace_vstrict: replace,
    str_split: strSplit,
    yaql,
    'Fn::Base64': base64,
    'Fn::GetAZs': unknowable,
    'Fn::Join': join,
    'Fn::MemberListToMap': memberListToMap,
    'Fn::Replace': replace,
    'Fn::Select': select,
    'Fn::Split': cfnSplit,
  }),
);
