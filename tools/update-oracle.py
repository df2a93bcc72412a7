"""Say what Heat's own update logic decides for each resource of some edits, with no cloud.

    update-oracle.py < [{"before": SIDE, "after": SIDE}, ...]

A SIDE is {"text", "parameters", "files"}. Prints, for each edit, {resource: decision}.
"""
import itertools
import json
import sys
from importlib.machinery import SourceFileLoader
from pathlib import Path
from unittest import mock

sys.dont_write_bytecode = True
oracle = SourceFileLoader("oracle", str(Path(__file__).with_name("heat-oracle"))).load_module()

from heat.common import exception, template_format
from heat.engine import environment, resource, stack, stk_defn, template, translation

ids = (f"00000000-0000-4000-8000-{n:012}" for n in itertools.count())


def load(side):
    env = environment.Environment({"parameters": side.get("parameters", {})})
    parsed = template.Template(template_format.parse(side["text"]), files=side.get("files", {}), env=env)
    return stack.Stack(oracle.new_context(), "stack", parsed)


def create(res):
    """Make a resource look created, with a new ID."""
    res.resource_id = next(ids)
    res.action, res.status = res.CREATE, res.COMPLETE
    res._data = {"value": f"text of {res.resource_id}"}
    res._update_stored_properties()


def publish(res, definitions):
    for definition in definitions:
        stk_defn.update_resource_data(definition, res.name, res.node_data(stk_defn=definition))


def decide(old, new):
    if type(old) is not type(new):
        return "replaced"
    before = old.frozen_definition()
    after = new.t
    try:
        if type(old).update is not resource.Resource.update:
            old.update(after, before)
        after_props, before_props = old._prepare_update_props(after, before)
        if not old.preview_update(after, before, after_props, before_props, None):
            return "unchanged"
        changed = old.update_template_diff_properties(after_props, before_props)
        if type(old).handle_update is resource.Resource.handle_update:
            old.handle_update(after, None, changed)
    except resource.UpdateReplace:
        return "replaced"
    except exception.NotSupported:
        return "fails"
    difference = old.update_template_diff(after.freeze(), before)
    is_idle = not changed and not difference.metadata_changed()
    return "updated with nothing to do" if is_idle else "updated"


def judge(edit):
    before, after = load(edit["before"]), load(edit["after"])
    for res in before.dependencies:
        create(res)
        publish(res, [before.defn])
    decisions = {name: "deleted" for name in before if name not in after}
    for res in after.dependencies:
        old = before.get(res.name)
        decisions[res.name] = "added" if old is None else decide(old, res)
        create(res)
        if decisions[res.name] not in ("added", "replaced"):
            res.resource_id, res._data = old.resource_id, old._data
        publish(res, [after.defn])
    return decisions


oracle.start_heat()
# Heat asks the cloud for the ID behind each name. Here a name stands for itself.
with mock.patch.object(translation, "resolve_and_find", lambda value, *_, **__: value):
    json.dump([judge(edit) for edit in json.load(sys.stdin)], sys.stdout)
