# A word at the right moment. No one stops work for these, and no one ever asks for more.

params:
  coaching_distance: 40     # metres
  over_zone_patience: 20    # seconds above the zone before anyone says so
  advice_gap: 150           # seconds before the same advice is given again
  climb_call_gap: 10        # and between two calls on a climb

rules:
  - name: ease off
    if: seconds_over_zone > over_zone_patience and distance("rider") < coaching_distance and since_heard("ease off") > advice_gap
      and not (rider_racing or ride_phase("workout") or ride_phase("work") or ride_phase("calibration"))
    then:
      - shout("Ease off a little, {rider}. The valley will wait.")
      - shout("Ease off, {rider}! It pays no better up there.")
      - shout("Ease off, {rider}. No one is chasing you. I checked.")

  - name: encourage a fading rider
    if: rider_fading and distance("rider") < coaching_distance and since_heard("encourage a fading rider") > advice_gap
    then:
      - shout("A lighter gear is no shame, {rider}.")
      - shout("Any pace is a good pace, {rider}.")
      - shout("Just keep them turning, {rider}. Slow counts too.")

  - name: thank the hauler
    if: rider_hauling and rider_speed > 3 and distance("rider") < coaching_distance and since_heard("thank the hauler") > 2 * advice_gap
    then:
      - shout("That cart would take four of us, {rider}!")
      - shout("Gently with the cart, {rider}. It's in no hurry either.")
      - shout("We do have a horse, you know. Somewhere.")

  - name: nearly there
    if: climb_left < 45 and rider_speed > 3 and distance("rider") < coaching_distance and since_heard("nearly there") > 60
    then:
      - shout("Nearly there, {rider}!")
      - shout("That's the top, {rider}! We moved it closer for you.")
      - shout("Last few turns, {rider}! It's all view from here.")

  - name: call out on a climb
    if: climb_ahead == 0 and climb_left > 90 and rider_speed > 3 and distance("rider") < coaching_distance and since_heard("call out on a climb") > climb_call_gap
      and not has_story
    then:
      - shout("Up you go, {rider}!")
      - shout("{climb} never stood a chance!")
      - shout("Lovely rhythm, {rider}!")
      - shout("My gran pushed a cow up here. You look better than either.")
      - shout("Breathe, {rider}! It's free.")
      - shout("It's only a hill. It has no plan.")
      - shout("That's our {rider}!")
      - shout("We came all this way, and it was worth it!")
