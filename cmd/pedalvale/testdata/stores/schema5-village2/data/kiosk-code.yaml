format: 1
code: [map, build, build, map, pause, gear_up]
