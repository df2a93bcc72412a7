/**
 * Treats a set of files as one project: the role of each file, the references between files, and the root template.
 */

export * from './around';
export { checkEnvironment } from './check-environment';
export * from './environments';
export * from './interface/rename';
export * from './interface/uses';
export { type FileLink, isDirective, linksFrom, linksTo } from './links';
export { placeLooseFiles } from './loose-files';
export { isMeantAsTemplate } from './meant-as-template';
export { type FileMention, mentionsIn } from './mentions';
export * from './move';
export * from './paths';
export * from './project-index';
export { rewriteMention } from './rewrite-mention';
export * from './roles';
export * from './roots';
export * from './search-files';
export * from './starters';
