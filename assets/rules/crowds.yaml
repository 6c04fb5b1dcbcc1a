# People cycle out to the rider's next climb, line the road and cheer.
# The counter "away" is above 0 from when they set out until the main rules have brought them home.

params:
  cheering_distance: 40     # metres
  climb_notice: 1500        # metres of the rider's route before the top, at which people set out
  crowd_population: 8       # a smaller village has no one to spare
  devoted_fans: 0.1         # the share of workers who never miss a climb, as no one without a job does
  keen_workers: 0.3         # and the share who go when they can
  time_off: 300             # seconds that those may be away
  time_between_outings: 600 # and must then be back for

rules:
  - name: hand up a bun
    if: climb_left < 30 and distance("rider") < 5 and since_heard("hand up a bun") > 600
    then: give_gift

  - name: run beside the rider
    if: climb_ahead == 0 and since("dash") < 9 and rider_company < 2
    then: go_alongside and run

  - name: get carried away
    if: climb_ahead == 0 and rider_speed > 3 and keenness > 0.93 and distance("rider") < 7 and since("dash") > 60
    then: mark("dash")

  - name: cheer
    if: (rider_climbing and (climb_ahead == 0 or rider_grade > 6) and rider_speed > 3 or rider_set_best) and distance("rider") < cheering_distance
    then: cheer_on

  - name: see the rider coming
    if: climb_ahead == 0 and counter("away") > 0 and rider_speed > 3 and distance("rider") < 3 * cheering_distance and at("climb")
    then: cheer_on

  - name: set out for a climb
    if: climb_left < climb_notice and counter("away") == 0 and population >= crowd_population and not job_build and since("home again") > 20
      and (job_idle or keenness > 1 - devoted_fans or keenness > 1 - keen_workers and since("home again") > time_between_outings)
      and distance("climb") < climb_left
    then: add_to("away", 1) and mark("set out")

  - name: wait beside the climb
    if: counter("away") > 0 and climb_left < climb_notice + 300 and at("climb")
    then: wait and say("I'm here to watch you climb.")

  - name: cycle to the climb
    if: counter("away") > 0 and climb_left < climb_notice + 300 and not no_way and not job_build
      and (job_idle or keenness > 1 - devoted_fans or since("set out") < time_off) and distance("climb") < climb_left + 200
    then: go_to("climb") and move and cycle and say("I'm off to watch you climb.")
