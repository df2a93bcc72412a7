import { launchFor } from '../hot/analyse';
import { read } from '../hot/model';
import { Stack } from '../hot/stack';

export const HEADER = 'heat_template_version: 2021-04-16\n';

/** The root stack of a template that is given without its version line. */
export const stackOf = (text, options = {}) => Stack.root(read(HEADER + text).template, launchFor(options));
