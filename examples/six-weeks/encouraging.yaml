# The villagers of silent.yaml, who also speak up for the rider. A shout does not stop their work,
# a cheer stops it only for a moment, and they give no gifts, so the two groups' villages grow alike.

params:
  earshot: 45   # metres within which a villager speaks up
  gap: 60       # seconds before the same rule is heard again

rules:
  - name: welcome the rider
    if: distance("rider") < earshot and since_heard("welcome the rider") > 3600
    then: shout("Good to see you! We hoped that you would come.")
  - name: praise a best
    if: rider_set_best and distance("rider") < earshot and since_heard("praise a best") > gap
    then: shout("That was your best yet!")
  - name: encourage a fading rider
    if: rider_fading and distance("rider") < earshot and since_heard("encourage a fading rider") > gap
    then:
      - shout("Keep those pedals turning. You can do it!")
      - shout("Any pace is a good pace!")
  - name: praise a steady rider
    if: not rider_resting and distance("rider") < earshot and since_heard("praise a steady rider") > gap
    then:
      - shout("Well ridden! Look what you are building.")
      - shout("Lovely rhythm! Keep it up.")
      - shout("You make that look easy!")
  - name: cheer as the rider passes
    if: rider_speed > 3 and distance("rider") < 20 and not carrying
    then: cheer_on

  - include: silent.yaml
