import type { CloudFacts } from '../evaluate';
import type { FileForms } from '../files';
import type { FileReader, WithheldValues } from '../model';
import type { DataMap } from '../syntax';

/** What `openstack stack create` is given beside the template. */
export interface Launch {
  /** The template's own path, from which it names other files. */
  readonly path?: string | undefined;
  /** The template that the environments are for, if that may be another one. Their `parameters` reach no other. */
  readonly root?: string | undefined;
  /** Values on trial in the page. They win over everything else. */
  readonly parameters?: DataMap | undefined;
  /** As the client's `-P` gives them. They win over `parameter_defaults`, but lose to an environment's `parameters`. */
  readonly clientParameters?: DataMap | undefined;
  /** Paths of environment files, in order. */
  readonly environments?: readonly string[] | undefined;
  readonly readFile?: FileReader | undefined;
  /** How files are saved whose bytes differ from what `readFile` gives. `get_file` yields the bytes. */
  readonly forms?: FileForms | undefined;
  /** The hidden values of the running stack that this launch stands for, or updates. */
  readonly withheld?: WithheldValues | undefined;
  /** Whether a path that `readFile` takes leads out of the project. Such a file's content is as secret as a hidden value. */
  readonly isOutside?: ((path: string) => boolean) | undefined;
  /** Take each secret parameter as having no value, in every template, so that all values can be shown. */
  readonly withoutSecrets?: boolean | undefined;
  /** Take preprocessors' directives as Heat would, as plain data, rather than as unknown. */
  readonly literal?: boolean | undefined;
  /** An ISO date. Without it, nothing is found to have expired. */
  readonly today?: string | undefined;
  /** Without it, no name or type is found to be missing from the cloud. */
  readonly cloud?: CloudFacts | undefined;
}
