# What people do with a day off. Each has a whim from 0 to 1, which picks a pastime for a while.
# If a pastime has no place near home, the next one down takes its turn. The main rules have the rest stroll.

params:
  pastime_seconds: 110      # until the next whim
  leisure_population: 8     # in a smaller village, people stay near home and ask for work

rules:
  - name: wave from a seat
    if: rider_speed > 3 and distance("rider") < 14 and (at("square") or at("water"))
    then: wave
  - name: find the way barred
    if: no_way and population >= leisure_population
    then: wait and say("I had somewhere to be, but I can't get there from here.")

  - name: watch the builders
    if: whim(pastime_seconds) < 0.15 and can_build and at("site")
    then: wait and say("I could watch other people work all day.")
  - name: go to see what is being built
    if: whim(pastime_seconds) < 0.15 and can_build and distance("site") < 120 and population >= leisure_population
    then: go_to("site") and move and say("They say that the {goal} is going up. I'm off to give advice.")

  - name: sit on the square
    if: whim(pastime_seconds) < 0.3 and at("square")
    then: sit and say("If you sit here long enough, everyone comes by.")
  - name: walk to the square
    if: whim(pastime_seconds) < 0.3 and distance("square") > 0 and population >= leisure_population
    then: go_to("square") and move and say("It's my day off. I'm going to see who is about.")

  - name: doze by the water
    if: whim(pastime_seconds) < 0.36 and at("water")
    then: sleep and say("I'm not asleep. I'm listening to the fish.")
  - name: sit by the water
    if: whim(pastime_seconds) < 0.45 and at("water")
    then: sit and say("I came here to think, and so far I have got away with not.")
  - name: cycle to the water
    if: whim(pastime_seconds) < 0.45 and distance("water") > 0 and population >= leisure_population
    then: go_to("water") and move and cycle and say("I'm off to check on the ducks.")

  - name: enjoy an amenity
    if: whim(pastime_seconds) < 0.62 and at("amenity")
    then: sit and say("The {goal} was a good idea of yours.")
  - name: walk to an amenity
    if: whim(pastime_seconds) < 0.62 and distance("amenity") > 0 and population >= leisure_population
    then: go_to("amenity") and move and say("It's my day off, so I'm going to the {goal}.")

  - name: look in a shop window
    if: whim(pastime_seconds) < 0.76 and at("shop")
    then: wait and say("I'm only looking. I have been only looking since Tuesday.")
  - name: walk to the shops
    if: whim(pastime_seconds) < 0.76 and distance("shop") > 0 and population >= leisure_population
    then: go_to("shop") and move and say("I need nothing from the {goal}, and I'm going to get it.")

  - name: sit on a neighbour's step
    if: whim(pastime_seconds) < 0.9 and at("neighbour")
    then: sit and say("I only came to borrow a cup of flour.")
  - name: call on a neighbour
    if: whim(pastime_seconds) < 0.9 and distance("neighbour") > 0 and population >= leisure_population
    then: go_to("neighbour") and move and say("I have some news, and it won't keep.")
