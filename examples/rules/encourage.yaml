# A coach who cycles with the rider, and takes them in tow when they fade. docs/guides/encourage.md builds it step by step.

jobs:
  - {id: coach, title: Coach}

params:
  gap: 30     # seconds between two words of encouragement
  pace: 0.6   # the share of the rider's level at which the coach leads

rules:
  - name: encourage
    if: job_coach and rider_fading and distance("rider") < 40 and since_heard("encourage") > gap
    then:
      - shout("Stay with me, {rider}!")
      - shout("Small circles, {rider}.")
      - shout("That's it. Just like that.")
      - shout("You're doing well, {rider}.")
  - name: lead the way
    if: job_coach and rider_fading
    then: set_pace(pace) and cycle
  - name: keep company
    if: job_coach and satiety > hungry and not lunching
    then: go_alongside and cycle
  - include: builtin
