import { beneath, type HelpByType, type PropertyHelp } from '../common/help';
import { NAME, PORT_OPTIONS, TAGS } from '../neutron/help/networks';

const DISK: PropertyHelp = {
  device_name: 'What the server should call the disk, such as vda for the one it boots from.',
  volume_id: 'An existing volume to use as this disk.',
  snapshot_id: 'Makes this disk from a volume snapshot.',
  volume_size: 'How many GB the new volume gets.',
  delete_on_termination: 'Whether the volume, and its data, is deleted with the server.',
};

export const SERVER_HELP: HelpByType = {
  'OS::Nova::Server': {
    about: 'A virtual or bare-metal machine.',
    properties: {
      name: NAME,
      tags: TAGS,
      image: 'The operating system to boot, by name or ID. Leave it out to boot from a volume.',
      flavor: 'The size of the machine: its CPUs, memory and disk.',
      flavor_update_policy: 'Whether a new flavor resizes the server or replaces it.',
      image_update_policy:
        'Whether a new image reinstalls the server or replaces it. Both wipe its root disk.',
      key_name: 'The SSH key pair that may log in.',
      admin_user: 'Outdated. The account to create for logging in.',
      admin_pass: 'A password for the administrator, on images and hosts that can set one.',
      availability_zone: 'The part of the cloud to run in.',
      scheduler_hints: 'Wishes about which host runs it, such as a server group under “group”.',
      metadata: 'Keys and values that programs on the server can look up.',
      reservation_id: 'A marker that Nova gives servers requested together. Rarely set.',
      config_drive: 'Also hands over metadata and user_data on a small disk, which needs no network.',
      diskConfig: 'Whether the root partition is grown to fill the disk (AUTO) or left alone.',
      personality: 'Files to put on the disk, by path. Current clouds refuse this; use user_data.',
      security_groups: 'The firewall rules that apply. If the server has ports, list these on them instead.',

      networks: 'Its network connections, one entry for each interface, in order.',
      ...beneath('networks', {
        network: 'Attaches straight to this network. Heat makes the port.',
        subnet: 'Takes the address from this subnet.',
        port: 'Attaches through this port, which keeps its address if the server is replaced.',
        fixed_ip: 'The exact private address to take. Rules out port.',
        floating_ip: 'A floating IP for this interface, by ID. The entry needs a port or subnet.',
        allocate_network: 'Lets the cloud pick a network (auto), or asks for none. Must stand alone.',
        tag: 'A label by which programs on the server can tell this interface from the others.',
        port_extra_properties: 'Settings for the port that Heat makes for this entry.',
        ...beneath('port_extra_properties', PORT_OPTIONS),
      }),

      block_device_mapping: 'The older way to give it volumes at boot. Rules out block_device_mapping_v2.',
      ...beneath('block_device_mapping', DISK),
      block_device_mapping_v2: 'The disks that it has from the start, each from exactly one source.',
      ...beneath('block_device_mapping_v2', {
        ...DISK,
        image: 'Makes this disk from an image. Give volume_size too.',
        swap_size: 'Makes this a swap disk of so many MB.',
        ephemeral_size: 'Makes this a scratch disk of so many GB, which is lost with the server.',
        ephemeral_format: 'The file system for the scratch disk.',
        device_type: 'Whether the server sees a hard disk or a CD-ROM.',
        disk_bus: 'The kind of controller that the disk appears on.',
        boot_index: '0 for the disk to boot from, -1 for a disk that only holds data.',
      }),

      user_data: 'A script or cloud-config for the first boot, as text or as a config resource.',
      user_data_format: 'RAW passes user_data on untouched. Deployments need SOFTWARE_CONFIG.',
      user_data_update_policy: 'Whether new user_data replaces the server, reinstalls it or is ignored.',
      software_config_transport: 'How the agent on the server fetches its deployments.',
      deployment_swift_data: 'Where in Swift its deployments are kept, with POLL_TEMP_URL.',
      'deployment_swift_data.container': 'The Swift container that holds them.',
      'deployment_swift_data.object': 'The object in that container.',
    },
  },
};
