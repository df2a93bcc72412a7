/**
 * Treats a set of files as one project: the role of each file, the references between files, and the root template.
 */
export { checkEnvironment } from './check-environment';
export * from './environments';
export * from './interface/rename';
export { isDirective, type Link, linksFrom, linksTo } from './links';
export { placeLoose } from './loose';
export { isMeantAsTemplate } from './meant-as-template';
export { type Mention, mentionsIn } from './mentions';
export * from './move';
export * from './paths';
export { respell } from './respell';
export * from './roles';
export * from './roots';
export * from './starters';
export * from './survey';
