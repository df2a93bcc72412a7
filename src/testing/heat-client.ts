import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/**
 * Runs python-heatclient's own `stack create` as far as the request, and prints that as JSON. With `--merge` first, it
 * prints instead the root's parameter values once Heat's own code has merged the environments.
 */
const CLIENT = `
import json
import logging
import sys
from types import SimpleNamespace

from heatclient.osc.v1.stack import CreateStack
from oslo_serialization import jsonutils


class Captured(Exception):
    pass


def capture(**fields):
    raise Captured(json.loads(jsonutils.dumps(fields)))


def request_for(arguments):
    heat = SimpleNamespace(stacks=SimpleNamespace(create=capture), http_client=SimpleNamespace(raw_request=None))
    command = CreateStack(SimpleNamespace(client_manager=SimpleNamespace(orchestration=heat)), None)
    try:
        command.take_action(command.get_parser("create").parse_args(arguments))
    except Captured as captured:
        return captured.args[0]


def merged_values(request):
    from heat.common import config, environment_util  # Importing config registers the limits that the parser reads.
    from heat.engine import template

    logging.disable()
    root = template.Template(request["template"])
    environment = {"parameters": request["parameters"], "parameter_defaults": {}, "resource_registry": {}}
    schemata = root.all_param_schemata(request["files"])
    environment_util.merge_environments(request.get("environment_files"), request["files"], environment, schemata)
    return environment["parameters"]


if __name__ == "__main__":
    merges = sys.argv[1] == "--merge"
    request = request_for(sys.argv[2 if merges else 1 :])
    json.dump(merged_values(request) if merges else request, sys.stdout)
`;

/** A folder with these files, given as text or bytes, that goes when the test ends. */
export function folderWith(files) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'hotplate-')));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, content] of Object.entries<string | Uint8Array>(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** The body of the request that the real client makes for these arguments of `openstack stack create`. */
export function clientRequest(folder, ...words) {
  return JSON.parse(
    execFileSync('/usr/bin/python3', ['-c', CLIENT, ...words], { cwd: folder, encoding: 'utf8' }),
  );
}

/** The root's values that Heat ends up with when a real shell runs an `openstack stack create` line. */
export function valuesFromLine(folder, line) {
  const script = `openstack() { shift 2; /usr/bin/python3 -c "$CLIENT" --merge "$@"; }\n${line}`;
  const options = { cwd: folder, encoding: 'utf8', env: { ...process.env, CLIENT } } as const;
  return JSON.parse(execFileSync('sh', ['-c', script], options));
}
