resource_registry: { "Step::Port": "OS::Neutron::Port" }
parameter_defaults:
  flavors: [m1.small, m1.tiny]
