# The villagers of silent.yaml, who also speak up for the rider. They wave for a moment and
# give no gifts, so that the two groups' villages grow alike.

params:
  earshot: 45   # metres within which a villager speaks up

rules:
  - name: welcome the rider
    if: ride_minutes < 8 and distance("rider") < earshot and since("welcome") > 1200
    then: mark("welcome") and wave and shout("Good to see you! We hoped that you would come.")
  - name: praise a best
    if: rider_set_best and distance("rider") < earshot and since("spoke") > 30
    then: mark("spoke") and wave and shout("That was your best yet!")
  - name: encourage a fading rider
    if: rider_fading and distance("rider") < earshot and since("spoke") > 60
    then: mark("spoke") and wave and shout("Keep those pedals turning. You can do it!")
  - name: cheer on a climb
    if: rider_climbing and distance("rider") < earshot and since("spoke") > 60
    then: mark("spoke") and wave and shout("Up you go! Nearly there!")
  - name: cheer a steady rider
    if: not rider_resting and distance("rider") < earshot and since("spoke") > 180
    then: mark("spoke") and wave and shout("Well ridden! Look what you are building.")

  - include: silent.yaml
