# Villagers who answer the rider's legs. Try them with:
#   pedalvale ride --rules examples/rules/encourage.yaml --hands-free --shape hills

params:
  near: 30        # metres within which a villager speaks up
  will_walk: 700  # and that one with no job will go to watch a climb

rules:
  - name: welcome the rider back
    if: days_away >= 3 and ride_minutes < 2 and distance("rider") < near and since("welcome") > 600
    then: mark("welcome") and wave and shout("Good to see you, {rider}! We kept your hill warm.")
  - name: notice a best
    if: rider_set_best and distance("rider") < near
    then: wave and give_gift and shout("Your best yet, {rider}!")
  - name: tell the rider to ease off
    if: rider_over_zone and rider_mean("effort", 30) > 0.95 and distance("rider") < near
      and not (rider_racing or ride_phase("workout") or ride_phase("work") or ride_phase("calibration"))
    then: wave and shout("Steady, {rider}. There is no hurry.")
  - name: encourage a fading rider
    if: rider_fading and distance("rider") < near
    then: wave and shout("A lighter gear is no shame, {rider}.")
  - name: cheer on a climb
    if: rider_climbing and distance("rider") < near and not carrying
    then: wave and shout("Up you go, {rider}!")

  - name: wait beside the climb
    if: job_idle and climb_ahead >= 0 and at("climb")
    then: wait and say("I'm here to watch you climb.")
  - name: go to watch a climb
    if: job_idle and not night and climb_ahead >= 0 and distance("climb") < will_walk
    then: go_to("climb") and move and run and say("I'm off to watch you climb.")

  - include: builtin
