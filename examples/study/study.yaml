# Does a village make people pedal harder, and does it feel less hard?
# Everyone rides all three conditions, on three days. See docs/reference/studies.md.
name: village-effort
title: Effort with and without a village
seed: 2005
design: within
participants: 24

stop:
  pulse_bpm: 170          # ends the visit
  pulse_lost_after: 10s   # pauses it until the pulse is back

settings:                 # for every condition
  valley: {weather: fair}
  motion: {model: cadence}

prompts:
  effort:
    text: How hard are you working just now?
    scale: {from: 0, to: 10, low: Not at all, high: As hard as I can}
  again:
    text: Would you choose to ride like this again?
    choices: ["No", Perhaps, "Yes"]

phases:
  - {name: warm-up, for: 2m, watts: 40, game: false}
  - name: play
    for: 12m
    ask:
      - {prompt: effort, every: 4m}
  - name: cool-down
    for: 2m
    watts: 30
    game: false
    ask:
      - {prompt: again, at_end: true}

conditions:
  - name: plain           # the control: the rider picks a gear, on the level
    game: false
    figures: [cadence, time]
  - name: village
    village: {seed: 1, reset: true}
    figures: [cadence, time]
  - name: eager village
    village: {seed: 1, reset: true}
    figures: [cadence, time]
    rules: eager.yaml
    settings:
      energy: {per_second: 2}
