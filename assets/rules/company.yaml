# Now and then, someone with no job gets out a bicycle and rides along.
# The counter "away" has the main rules bring them home afterwards.

params:
  company_seconds: 180      # for which they stay
  company_gap: 600          # from one such ride to the next
  company_population: 6     # a smaller village has no one to spare
  easy_pace: 0.55           # the share of the rider's level at which they lead a fading rider

rules:
  - name: offer a wheel
    if: since("joined") < company_seconds and rider_fading and since("wheel") > 90 and distance("rider") < 10
    then: mark("wheel") and shout("Sit on my wheel, {rider}. I'll take it gently.")

  - name: set an easy pace
    if: since("wheel") < 40 and job_idle and rider_company < 1
    then: set_pace(easy_pace) and cycle

  - name: ride along
    if: since("joined") < company_seconds and job_idle and rider_company < 1 and distance("rider") < 80 and not rider_racing
    then: go_alongside and cycle and say("A fine day for it!")

  - name: join the rider
    if: job_idle and rider_speed > 10 and distance("rider") < 25 and population >= company_population and not rider_racing
      and since_heard("join the rider") > company_gap and since("joined") > company_gap and rider_company < 1
    then: mark("joined") and add_to("away", 1) and shout("Wait for me, {rider}! I could do with the air.")
