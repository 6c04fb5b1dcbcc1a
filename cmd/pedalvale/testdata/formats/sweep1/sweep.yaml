title: Released
for: 20s
villagers: 3
seeds: 2
params:
  tired: [0.2, 0.7]
settings:
  valley.size: 129
