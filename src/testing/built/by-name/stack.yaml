heat_template_version: 2021-04-16
description: References by name, through files, and a name that is built from the stack's.
resources:
  base:
    type: base.yaml
    properties:
      prefix: { get_param: "OS::stack_name" }
  users:
    type: users.yaml
    properties:
      prefix: { get_param: "OS::stack_name" }
      spread:
        get_attr: [base, resource.spread]
      network:
        get_attr: [base, resource.net, name]
      guard:
        get_attr: [base, resource.guard, show, name]
