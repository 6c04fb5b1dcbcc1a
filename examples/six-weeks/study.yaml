# Do people ride harder, and keep coming, when the villagers encourage them?
# Two groups ride three times a week for six weeks. See docs/guides/six-week-study.md.
name: encouragement
title: Encouraging villagers against silent ones, over six weeks
seed: 2026
design: between
participants: 40

schedule: {per_week: 3, weeks: 6, min_gap: 20h}

allocation:               # drawn as each person enrols
  strata:
    activity: [low, high]
  blind: true             # hidden from whoever runs the visits

stop:
  pulse_share: 0.9        # of the highest pulse for their age, which ends the visit

settings:                 # for both groups
  valley: {weather: fair}
  controls: {hands_free: true}

prompts:                  # asked on the bike
  effort:
    text: How hard are you working just now?
    scale: {from: 0, to: 10, low: Not at all, high: As hard as I can}

# These items were written for this example. They have not been validated, so a real study
# should put published scales in their place.
questionnaires:
  outlook:
    title: You and exercise
    intro: How far do you agree with each of these, as things are today?
    before: first
    at_exit: true         # also for those who drop out
    labels: [Strongly disagree, Disagree, Neither, Agree, Strongly agree]
    items:
      - {name: busy, text: I could fit in a ride even in a busy week.}
      - {name: tired, text: I could get on the bike even when I am tired.}
      - {name: give up, text: I would give up riding after a few bad days., reversed: true}
      - {name: look forward, text: I look forward to exercising.}
      - {name: chore, text: Exercise is a chore to me., reversed: true}
    subscales:
      confidence: [busy, tired, give up]
      liking: [look forward, chore]
  ride:
    title: Today's ride
    intro: Think of the ride that you have just finished.
    after: [3, 6, 9, 12, 15, 18]
    labels: [Not at all, A little, Somewhat, Quite a lot, Very much]
    items:
      - {name: fun, text: The ride was fun.}
      - {name: dragged, text: The time dragged., reversed: true}
      - {name: noticed, text: The villagers noticed how I was doing.}
      - {name: on my side, text: The villagers were on my side.}
      - {name: energy, text: How do you feel just now?, line: {low: Worn out, high: Full of energy}}
      - {name: comments, text: Is there anything that you would like to tell us?, free_text: true}
    subscales:
      enjoyment: [fun, dragged]
      support: [noticed, on my side]    # checks that the encouragement was felt

phases:
  - name: seated rest     # for the resting pulse and RMSSD
    visits: [first, last]
    for: 5m
    rest: true
    text: Sit still and breathe as you usually do.
  - name: fitness test    # the pulse at a fixed load
    visits: [first, last]
    for: 4m
    watts: 60
    game: false
  - {name: warm-up, visits: 2-17, for: 2m, watts: 40, game: false}
  - name: ride
    for: 20m
    ask:
      - {prompt: effort, every: 10m}
  - {name: cool-down, for: 2m, watts: 30, game: false}

conditions:               # differences are taken from the first
  - name: silent
    village: {seed: 1, reset: false}    # each person's village grows from visit to visit
    rules: silent.yaml
  - name: encouraging
    village: {seed: 1, reset: false}
    rules: encouraging.yaml
