#!/usr/bin/python3
"""Write the facts about Heat's resource types to standard output, as JSON.

Needs Debian's python3-heat. It reads the Python classes, because Heat's API leaves out the
hidden types and properties that old templates still use. No descriptions are copied.
"""
import json
import logging
import os
import sys
import warnings
from unittest import mock

warnings.simplefilter("ignore")
logging.disable(logging.CRITICAL)

from heat import version
from heat.common import config  # noqa: F401 (declares the options that main overrides)
from heat.engine import attributes, constraints, properties, resource, resources, support
from heat.engine.resources.openstack.heat.none_resource import NoneResource
from heat.engine.translation import TranslationRule
from oslo_config import cfg

STATUSES = {support.DEPRECATED: "deprecated", support.HIDDEN: "hidden",
            support.UNSUPPORTED: "unsupported"}


def present(**facts):
    """Leave out the facts that are empty."""
    return {name: value for name, value in facts.items()
            if value is not None and value is not False and value != [] and value != {}}


def constraint_facts(schema):
    facts = {}
    for rule in schema.constraints:
        if isinstance(rule, constraints.Length):
            facts["length"] = present(min=rule.min, max=rule.max)
        elif isinstance(rule, constraints.Range):
            facts["range"] = present(min=rule.min, max=rule.max)
        elif isinstance(rule, constraints.Modulo):
            facts["modulo"] = {"step": rule.step, "offset": rule.offset}
        elif isinstance(rule, constraints.AllowedValues):
            facts["allowed"] = list(rule.allowed)
        elif isinstance(rule, constraints.AllowedPattern):
            facts["pattern"] = rule.pattern
        elif isinstance(rule, constraints.CustomConstraint):
            facts["custom"] = rule.name
        else:
            raise TypeError(f"unknown constraint {rule!r}")
    return facts


def property_facts(schema):
    facts = present(
        type=schema.type.lower(),
        required=schema.required,
        updatable=schema.update_allowed,
        immutable=schema.immutable,
        converts=schema.allow_conversion,
        unimplemented=not schema.implemented,
        status=STATUSES.get(schema.support_status.status),
        **constraint_facts(schema))
    if schema.default is not None:
        facts["default"] = schema.default
    if schema.schema is not None and schema.type == schema.LIST:
        facts["item"] = property_facts(schema.schema[0])
    elif schema.schema is not None:
        facts["fields"] = {name: property_facts(field) for name, field in schema.schema.items()}
    return facts


def translation_rules(cls):
    """The rules, asked of a resource that has every property set and needs no cloud."""
    stand_in = object.__new__(cls)
    stand_in.client_plugin = stand_in.is_using_neutron = stand_in.properties = mock.MagicMock()
    return stand_in.translation_rules(mock.MagicMock()) or []


def mark_old_names(fields, cls):
    """Record on each old property the name that Heat translates it to."""
    for rule in translation_rules(cls):
        *parents, new_name = rule.translation_path
        old_name = rule.value_name or (rule.value_path and rule.value_path[-1])
        if rule.rule != TranslationRule.REPLACE or not old_name or rule.custom_value_path:
            continue
        siblings = fields
        for parent in parents:
            siblings = siblings[parent].get("item", siblings[parent]).get("fields", {})
        if old_name in siblings and old_name != new_name:
            # A rule may translate back to the name that the service's API still has.
            if "status" in siblings.get(new_name, {}) and "status" not in siblings[old_name]:
                old_name, new_name = new_name, old_name
            siblings[old_name]["renamedTo"] = new_name


def has_late_id(cls):
    """Whether get_resource gives null for a resource that does not exist yet."""
    stand_in = mock.MagicMock(resource_id=None, **{"data.return_value": {}})
    return cls.get_reference_id(stand_in) is None


def fields_facts(schema):
    return {name: property_facts(field) for name, field in properties.schemata(schema).items()}


def type_facts(cls, names_by_class):
    fields = fields_facts(cls.properties_schema)
    mark_old_names(fields, cls)
    outputs = attributes.schemata({**cls.attributes_schema, **cls.base_attributes_schema})
    return present(
        status=STATUSES.get(cls.support_status.status),
        successor=names_by_class.get(cls.support_status.substitute_class),
        snapshots=hasattr(cls, "handle_snapshot_delete"),
        inert=issubclass(cls, NoneResource),
        lateId=has_late_id(cls),
        openAttributes=cls.get_attribute is not resource.Resource.get_attribute,
        updatePolicy=fields_facts(cls.update_policy_schema),
    ) | {
        "properties": fields,
        "attributes": {name: present(type=schema.type and schema.type.lower(),
                                     status=STATUSES.get(schema.support_status.status))
                       for name, schema in outputs.items()},
    }


def main():
    cfg.CONF([], default_config_files=[], default_config_dirs=[])
    cfg.CONF.set_override("plugin_dirs", [])
    cfg.CONF.set_override("environment_dir", os.devnull)
    registry = resources.global_env().registry._registry
    classes = {name: info.value for name, info in sorted(registry.items()) if name != "resources"}
    names_by_class = {cls: name for name, cls in classes.items()}

    # One type a line: small enough to ship, and a diff shows which types changed.
    lines = [f"{json.dumps(name)}:{json.dumps(type_facts(cls, names_by_class), separators=(',', ':'))}"
             for name, cls in classes.items()]
    release = json.dumps(version.version_info.version_string())
    checks = json.dumps(sorted(resources.global_env().constraints), separators=(",", ":"))
    sys.stdout.write(f'{{"heat":{release},"constraints":{checks},"types":{{\n'
                     + ",\n".join(lines) + "\n}}\n")


if __name__ == "__main__":
    main()
