import { pictureOf, toMermaid, toSvg, VIEW_NAMES } from '../diagram';
import { analyse, launchFor } from '../hot/analyse';
import { check } from '../hot/check';
import { copyResources, edit, removeByName, renameByName, setValue } from '../hot/edits';
import { locateFailures } from '../hot/failures';
import { originsAt, reachOf } from '../hot/flow';
import * as forms from '../hot/forms';
import { impactOf } from '../hot/impact';
import { inspect } from '../hot/inspect';
import { inspectBuilt } from '../hot/inspect-built';
import { completionsAt, hoverAt, outline } from '../hot/language';
import { read } from '../hot/model';
import { definitionsAt, referencesAt } from '../hot/navigate';
import { totalsOf } from '../hot/network';
import { cleanPaste } from '../hot/paste';
import { build } from '../hot/preprocess';
import * as preview from '../hot/preview';
import { createCommand } from '../hot/preview/create-command';
import { indexProject } from '../hot/project';
import { reachReport } from '../hot/reach';
import { Stack, wavesByPath } from '../hot/stack';
import { at, children } from '../hot/syntax';
import { defaultView } from '../hot/topology';
import { upgrade } from '../hot/upgrade';
import { contentOf } from './topology';

/**
 * Returns one function for each feature of the page and the commands, which runs that feature on the text.
 * A feature that concerns one entry is run on the first and the last `few` of each section.
 */
export function featuresOf(text, options = {}, few = 1) {
  const launch = launchFor(options);
  const { path = '', environments = [] } = options;
  const files = new Map([...Object.entries(options.files ?? {}), [path, text]]);
  const ends = (items) => [...items].filter((_, index, all) => index < few || index >= all.length - few);
  const ofTemplate = (ask) => () => {
    const reading = read(text);
    return reading.status === 'template'
      ? ask(Stack.root(reading.template, launch), reading.template, reading.document)
      : undefined;
  };
  let analysis = null;
  const analysed = () => (analysis ??= analyse(text, options));
  const ofGraph = (ask) => () => analysed().graph && ask(analysed().graph);
  const lineEnds = () => ends(text.matchAll(/(?<=\w)[ }\]]{0,9}$/gm)).map(({ index }) => index);

  return {
    lint: () => check(text, launch),
    analyse: analysed,
    clean: () => cleanPaste(text),
    build: () => build(text, launch),
    upgrade: () => upgrade(text, 'wallaby', launch),
    projectIndex: () => indexProject({ files, root: path, environments }, path),
    outline: () => outline(text),
    hover: () => lineEnds().map((offset) => hoverAt(text, offset, options)),
    completion: () => lineEnds().map((offset) => completionsAt(text, offset, 'asked', options)),
    references: () =>
      lineEnds().map((offset) =>
        [definitionsAt, referencesAt].map((find) => find({ files, root: path, environments }, path, offset)),
      ),
    inspect: ofTemplate((_, template) => inspect(template, launch)),
    totals: ofTemplate((stack) => totalsOf(stack)),
    traffic: ofTemplate((stack) => reachReport(stack, text)),
    order: ofTemplate((stack) => [...wavesByPath(stack)]),
    reach: ofTemplate((stack, { parameters }) =>
      ends(parameters.keys()).map((name) => reachOf(stack, name).map(({ path }) => path)),
    ),
    origins: ofTemplate((stack, { outputs }) =>
      ends(outputs.keys()).map((name) => originsAt({ stack, path: ['outputs', name, 'value'] })),
    ),
    launchForm: ofTemplate((stack, template) => [
      preview.launchForm(template),
      createCommand(stack, 'stack', {}),
    ]),
    members: ofTemplate((stack) =>
      ends(stack.resources()).map(
        ({ members }) => members && preview.memberViews(members, 12).map(({ branch, ...view }) => view),
      ),
    ),
    userData: ofTemplate((stack, { resources }) =>
      ends(resources.keys()).map((name) => preview.userDataOf(stack, name)),
    ),
    forms: ofTemplate((stack, template) => [
      ...ends(template.resources.values()).map((resource) => [
        formOf(template, forms.propertiesField(template, resource, forms.nestedIn(stack)), ends),
        forms.usedBy(template, 'resources', resource.name),
        forms.waitsFor(template, resource),
        forms.mayBeNeededBy(template, resource.name).length,
      ]),
      ...ends(template.parameters.keys()).map((name) =>
        formOf(template, forms.parameterField(template, name), ends),
      ),
    ]),
    impact: ofTemplate((stack, template) => {
      const parameters = Object.fromEntries(ends(template.parameters.keys()).map((name) => [name, '2']));
      return impactOf(stack, Stack.root(template, { ...launch, parameters }));
    }),
    failures: ofTemplate((_, { resources }) =>
      ends(resources.keys()).map((name) =>
        locateFailures(`Resource CREATE failed: Error: resources.${name}: No room`, text, launch),
      ),
    ),
    edits: ofTemplate((_, template, document) =>
      ends(template.resources.keys()).map((name) => [
        copyResources(document, template, [name]),
        ...[renameByName(name, 'other'), removeByName(name), setValue(['resources', name, 'metadata'], {})]
          .map((intent) => edit(text, intent))
          .map((result) => (result.ok ? result.text : result.reason)),
      ]),
    ),
    mermaid: ofGraph(() =>
      VIEW_NAMES.map((view) => contentOf(view, text, options)).map(
        (content) => content && toMermaid(content),
      ),
    ),
    svg: ofGraph(async (graph) => {
      const content = contentOf(
        defaultView(graph, (file) => files.has(file)),
        text,
        options,
      );
      return content && toSvg(await pictureOf(content), { title: 'stack', theme: 'light' });
    }),
    built: ofTemplate((_, template) => inspectBuilt(template, text, launch)),
  };
}

function formOf(template, field, ends) {
  const value = at(template.data, ...field.path);
  const control = forms.controlFor(template, field, value);
  const parts = ['map', 'list', 'rules'].includes(control) ? ends(children(value)) : [];
  return {
    control,
    hint: forms.hintFor(template, field),
    warning: forms.nameWarning(field),
    summary: value === undefined ? undefined : forms.summary(template, value),
    violation: value === undefined ? undefined : forms.violation(value, field.schema),
    parts: parts.map(([step]) => formOf(template, forms.childField(field, step), ends)),
  };
}
