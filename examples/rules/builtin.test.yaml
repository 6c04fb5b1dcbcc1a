# yaml-language-server: $schema=../../schemas/rule-tests.schema.json
# What the shipped rules promise. Try your own against it: pedalvale rules test builtin.test.yaml --rules mine.yaml
rules: builtin
tests:
  - name: a woodcutter at a tree chops
    facts: [job_chop, at_tree]
    rule: chop
    actions: work

  - name: goods in hand come before bed
    facts: [night, carrying]
    rule: carry
    actions: go_to("drop_off")

  - name: rest lasts until the villager is rested
    steps:
      - facts: [job_chop, energy: 0.1, distance("home"): 10]
        rule: go home when tired
      - facts: [job_chop, at("home"), energy: 0.5]
        actions: sit
        symbols_on: resting
      - facts: [job_chop, at("home"), energy: 0.95]
        symbols_off: resting

  - name: a whim picks a pastime, and one with no place near home gives way to the next
    steps:
      - facts: [job_idle, population: 20, whim(110): 0.4, distance("water"): 60, distance("amenity"): 30]
        actions: go_to("water")
      - facts: [job_idle, at("water")]
        rule: sit by the water
      - facts: [job_idle, distance("water"): 0]
        actions: go_to("amenity")
      - facts: [job_idle, at("amenity"), night]
        rule: go to bed

  - name: a small village has no days off
    facts: [job_idle, population: 2, whim(110): 0.2, distance("square"): 20, forests: 0]
    rule: wait to be shown a forest

  - name: two woodcutters bring in twenty logs in ten minutes
    run: {for: 10m, seeds: 2}
    expect:
      delivered_wood: {at_least: 20}
      stuck: 0
    fires: deliver
    never_fires: sit down when starved
