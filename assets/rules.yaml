# How villagers behave. Ten times a second, each villager tries these rules from
# the top, and only the first whose condition holds fires.
# `pedalvale rules builtins` lists the words that can be used.

params:
  tired: 0.2    # energy at which a villager goes home
  rested: 0.9   # and at which they get up again
  linger: 5     # seconds that an idle villager stands between strolls

symbols: [resting]

rules:
  # Whatever the job, a log goes to a store first.
  - name: stack the log
    if: carrying and at_wood_drop_off
    then: [drop_wood, not move, not sit]
  - name: wait for room
    if: carrying and at("store") and room("wood") == 0
    then:
      - not move and not chop and sit
      - say("The stores are full. Build something!")
  - name: find no way to a store
    if: carrying and no_way
    then: say("I can't find a way to the store.")
  - name: carry the log
    if: carrying
    then:
      - not chop and not sit and go_to("store") and move
      - say("One more log for the village.")

  # Rest.
  - name: get up when rested
    if: resting and energy > rested
    then: not resting and not sit
  - name: sit at home
    if: resting and (at("home") or no_way)
    then:
      - not move and sit
      - say("Just catching my breath.")
  - name: go home when tired
    if: resting or energy < tired
    then:
      - resting and not chop and go_home and move
      - say("I'm worn out, so I'm off home.")

  # The woodcutter.
  - name: look for another tree if this one gave no log
    if: job_chop and chop_timeout
    then: not chop and go_to_tree and move
  - name: chop
    if: job_chop and at_tree
    then:
      - chop and not move
      - say("Mind the chips!")
  - name: wait for the forest to grow
    if: job_chop and at("worksite") and not has_tree
    then:
      - go_to_tree
      - say("No trees are left here. Send me to another forest.")
  - name: walk to a tree
    if: job_chop
    then:
      - not chop and go_to_tree and move
      - say("I'm off to the forest.")

  # No job.
  - name: stop and look around
    if: job_idle and move and (at("stroll") or no_way)
    then: not move and reset_timer
  - name: take a stroll
    if: job_idle and (move or timer > linger and chance(0.05))
    then: go_to("stroll") and move
  - name: wait for work
    if: job_idle
    then: say("I have no job. Ride to a forest and send for me!")
