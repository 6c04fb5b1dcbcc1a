# What is worth leaving work or bed for: a story to tell, and a festival.
# The counter "away" has the main rules bring people home afterwards.

params:
  out_of_sight: 45   # metres beyond which someone with a tale takes a short cut to the rider

rules:
  - name: find the rider
    if: has_tale and distance("rider") > out_of_sight
    then: catch_up

  - name: tell a tale
    if: has_tale
    then: clear("away") and add_to("away", 1) and go_alongside and cycle

  - name: make merry
    if: festival and at("festival")
    then: go_to("festival") and cheer_on and say("All this is for you, you know.")

  - name: hurry to the festival
    if: festival and distance("festival") > 30 and not no_way
    then: go_to("festival") and move and cycle and say("Wait for me! I'm bringing a spoon.")

  - name: find a place at the festival
    if: festival and not no_way
    then: go_to("festival") and move
