name: short
seed: 3
participants: 2
phases: [{name: first, for: 10s, level_share: 0.5}, {name: second, for: 10s}]
conditions: [{name: only, village: {seed: 1, reset: true}}]
