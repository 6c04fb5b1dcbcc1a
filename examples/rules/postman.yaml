# A postman who calls at every house in turn, and counts the letters.

jobs:
  - {id: post, title: Postman}

params:
  chat: 3       # seconds at each door
  letters: 12   # in one round, after which the postman rests
  break: 60     # for this many seconds

symbols: [at_the_door]

rules:
  - name: finish the round
    if: job_post and counter("letters") >= letters
    then: clear("letters") and mark("round") and not move
  - name: go on to the next house
    if: at_the_door and since("knock") > chat
    then: not at_the_door and go_to("house") and move
  - name: wait at the door
    if: at_the_door
    then: wave and say("A letter for this house.")
  - name: hand over a letter
    if: job_post and move and at("house")
    then: at_the_door and add_to("letters", 1) and mark("knock")
  - name: walk the round
    if: job_post and since("round") > break and not (night or lunching or satiety < hungry)
    then: go_to("house") and move and say("I have the post to deliver.")

  - include: builtin
