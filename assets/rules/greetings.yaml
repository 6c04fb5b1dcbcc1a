# The village is glad to see the rider, however long they have been away.

params:
  greeting_distance: 35     # metres
  days_before_welcome: 3

rules:
  - name: welcome back
    if: days_away >= days_before_welcome and ride_minutes < 5 and distance("rider") < greeting_distance
      and since_heard("welcome back") > 3600
    then:
      - wave
      - shout("Good to see you, {rider}! We kept your hills warm.")
      - shout("There you are, {rider}! Everything is just where you left it.")
      - shout("Welcome back, {rider}! The goats send their regards.")

  - name: greet a regular
    if: rides_this_week >= 2 and days_away < days_before_welcome and ride_minutes < 5 and distance("rider") < greeting_distance
      and since_heard("greet a regular") > 3600
    then:
      - wave
      - shout("Hello again, {rider}! We have started setting the clock by you.")
      - shout("Morning, {rider}! Or near enough.")

  - name: notice a best
    if: rider_set_best and distance("rider") < greeting_distance and since_heard("notice a best") > 60
    then:
      - shout("Your best yet, {rider}! I counted.")
      - shout("A new best! Someone write that on the barn.")
      - shout("Never seen you quicker, {rider}!")
