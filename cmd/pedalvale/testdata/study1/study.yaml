name: old
seed: 3
participants: 8
repeats: 2
stop: {pulse_bpm: 150}
settings: {valley: {size: 129}}
prompts:
  effort: {text: How hard?, scale: {from: 0, to: 10}, timeout: 5s}
phases: [{name: ride, for: 10s, ask: [{prompt: effort, at: 1s}]}]
conditions: [{name: only, village: {seed: 1, reset: false}}]
