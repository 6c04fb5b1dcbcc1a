format: 1
bike: {kind: kettler, port: /dev/serial/by-id/sample, name: kettler}
sensors: [{kind: ble, port: "C4:12:F5:03:9A:7E", name: Strap}]
allowed_ports: [/dev/serial/by-id/other]
not_mine: ["C4:12:F5:03:9A:7F"]
tunings: {/dev/serial/by-id/sample: {top_level: 6, ignore_power: true, load_by: levels}}
