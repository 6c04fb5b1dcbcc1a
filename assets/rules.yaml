# How villagers behave. Ten times a second, each villager tries these rules from
# the top, and only the first whose condition holds fires.
# `pedalvale rules builtins` lists the words that can be used.

params:
  tired: 0.2      # energy at which a villager rests
  rested: 0.9     # and at which they get up again
  hungry: 0.3     # satiety at which they stop to eat
  fed: 0.58       # and at which they go on
  famished: 0.08  # and at which they stop even with a load in hand
  near_home: 40   # metres that they will walk to rest at home
  far_home: 170   # and beyond which they camp for the night
  linger: 5       # seconds that an idle villager stands between strolls

symbols: [resting, lunching]

rules:
  # Before all else.
  - name: sit down when starved
    if: productivity == 0
    then: lunching and eat and say("I'm too hungry to stand.")
  - name: eat a crust on a long job
    if: satiety < famished or lunching and satiety < 2 * famished
    then: lunching and eat and say("Just a crust, and then I'll get on.")
  - name: greet the rider with a request
    if: has_request and sees("rider", 25)
    then: wave and say("Over here! I've something to ask.")

  # Whatever the job, what is in hand goes where it is wanted.
  - name: eat the meal
    if: has_meal
    then: eat and say("Fresh {load}! I'll work the better for it.")
  - name: deliver
    if: carrying and can_drop
    then: drop
  - name: leave it here if no one wants it
    if: carrying and (no_way or at("drop_off")) and not wanted
    then: put_down and say("There's no room for this {load} anywhere I can get to.")
  - name: carry
    if: carrying
    then: go_to("drop_off") and move and say("I'm taking {load} to the {goal}.")

  - include: builtin/occasions

  # A builder uses what has come before fetching more.
  - name: build
    if: job_build and at("site")
    then: work and say("The {goal} will soon be up.")

  # Goods that have been promised.
  - name: pick up the load
    if: has_load and at("load")
    then: take
  - name: give up a load that cannot be reached
    if: has_load and no_way
    then: forget_load and go_home and say("I can't find a way to the {load}.")
  - name: fetch the load
    if: has_load
    then: go_to("load") and move and say("I'm fetching {load} from the {goal}.")

  # Night, meals and rest. Those who are away with the rider stay up.
  - name: sleep
    if: night and counter("away") == 0 and (at("home") or no_way or distance("home") > far_home)
    then: sleep and say("Zzz.")
  - name: go to bed
    if: night and counter("away") == 0
    then: go_home and move and say("Good night!")
  - name: finish eating
    if: lunching and satiety >= fed
    then: not lunching
  - name: eat, with bread if there is any near
    if: lunching or satiety < hungry
    then: lunching and find_load("meal") and eat and say("Berries again. A bakery would be nice.")
  - name: get up when rested
    if: resting and energy > rested
    then: not resting
  - name: rest
    if: (resting or energy < tired) and (at("home") or no_way or distance("home") > near_home)
    then: resting and sit and say("Just catching my breath.")
  - name: go home when tired
    if: resting or energy < tired
    then: resting and go_home and move and say("I'm worn out, so I'm off home.")

  # The rider. To read one of these, run: pedalvale rules init --part greetings greetings.yaml
  - include: builtin/greetings
  - include: builtin/coaching
  - include: builtin/company
  - include: builtin/crowds
  - include: builtin/people
  - name: put the bicycle away
    if: counter("away") > 0 and (distance("home") < 25 or no_way)
    then: clear("away") and mark("home again") and go_home
  - name: cycle home
    if: counter("away") > 0
    then: go_home and move and cycle and say("That was worth it. Now I'm off home.")

  # The woodcutter.
  - name: chop
    if: job_chop and at_tree
    then: go_to_tree and work and say("Mind the chips!")
  - name: wait for the forest to grow
    if: job_chop and not has_tree and at("work")
    then: go_to_tree and say("No trees are left here. Find us another forest!")
  - name: walk to a tree
    if: job_chop
    then: go_to_tree and move and say("I'm off to the forest.")

  # The builder.
  - name: go where there is building to do
    if: job_build and can_build
    then: find_load("site") and go_to("site") and move and say("I'm off to the {goal}.")
  - name: wait for materials
    if: job_build
    then: find_load("site") and wait and say("I can't build without {lack}.")

  # The sawyer, quarrier, farmer, miller, baker, miner, smith and trader.
  - name: find no way to work
    if: has_workshop and no_way
    then: go_to("work") and move and say("I can't find a way to the {workshop}.")
  - name: make goods
    if: can_work and at("work")
    then: go_to("work") and work and say("There's plenty to do at the {workshop}.")
  - name: walk to work
    if: can_work
    then: go_to("work") and move and say("I'm off to the {workshop}.")
  - name: make room
    if: workshop_full
    then: find_load("store") and wait and say("The {workshop} is full, and so are the stores.")
  - name: fetch what the workshop needs
    if: has_workshop
    then: find_load("workshop") and wait and say("The {workshop} has no {lack}.")

  # The hauler.
  - name: look for a load
    if: job_haul
    then:
      - find_load("site") and find_load("store") and find_load("workshop")
      - wait
      - say("There's nothing to carry just now.")

  # No job.
  - include: builtin/leisure
  - name: stop and look around
    if: move and (at("stroll") or no_way)
    then: not move and reset_timer
  - name: take a stroll
    if: move or timer > linger and chance(0.05)
    then: go_to("stroll") and move
  - name: wait to be shown a forest
    if: forests == 0
    then: say("I have no job. Ride to a forest and send for me!")
  - name: wait for room in the stores
    if: room("wood") == 0
    then: say("The stores are full, so I have no job. Plan something to build!")
  - name: wait for a place
    if: job_idle
    then: say("Every place is taken. Open a forest or build a workshop for me!")
