"""Print, as JSON, the request that python-heatclient's own `stack create` would send. Nothing is sent.

    client-request.py [--merge] ARGUMENT...

The arguments are those of `openstack stack create`. With --merge, the output is instead the
parameter values of the root template, after Heat's own code has merged the environments.
"""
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
    # Importing config registers the limits that the parser reads.
    from heat.common import config, environment_util  # noqa: F401
    from heat.engine import template

    logging.disable()
    root = template.Template(request["template"])
    environment = {"parameters": request["parameters"], "parameter_defaults": {}, "resource_registry": {}}
    schemata = root.all_param_schemata(request["files"])
    environment_util.merge_environments(request.get("environment_files"), request["files"], environment, schemata)
    return environment["parameters"]


if __name__ == "__main__":
    merges = sys.argv[1] == "--merge"
    request = request_for(sys.argv[2 if merges else 1:])
    json.dump(merged_values(request) if merges else request, sys.stdout)
