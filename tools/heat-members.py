"""Prints the members that real Heat gives each group of a template, as JSON. Usage: heat-members.py TEMPLATE"""
import json
import runpy
import sys
from pathlib import Path

oracle = runpy.run_path(str(Path(__file__).with_name("heat-oracle")))
oracle["start_heat"]()
path = Path(sys.argv[1])
data = oracle["plain"](oracle["template_format"].parse(path.read_text()))
stack = oracle["Request"](path.parent, path, data, [], {}).stack()
print(json.dumps({name: group.child_template().t.get("resources", {}) for name, group in stack.items()}))
