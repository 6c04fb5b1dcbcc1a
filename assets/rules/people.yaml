# The habits of the story file's people, and what they call out as the rider passes.
# What they say depends on how far their story has come, and on the favours that the rider has done them.

params:
  hailing_distance: 22   # metres
  hail_gap: 1200         # seconds before the same person calls out again

rules:
  - name: call out to a friend
    if: has_story and chapters_told > 0 and distance("rider") < hailing_distance and since("hailed") > hail_gap and not rider_racing
    then: mark("hailed")

  - name: Odile, settled
    if: has_story and is_person("odile") and since("hailed") < 1 and chapters_told >= 5
    then: shout("Nothing for you, {rider}! I just like saying it.") and shout("I had a letter myself today. I opened it!")
  - name: Odile
    if: has_story and is_person("odile") and since("hailed") < 1
    then: shout("Seen any Wrens, {rider}?") and shout("Can't stop! I'm eleven years late!")

  - name: Pip, with feathers
    if: has_story and is_person("pip") and since("hailed") < 1 and favours > 0
    then: shout("Brrrrr! That's your feathers, {rider}!") and shout("Look, {rider}! One hand! No, both again!")
  - name: Pip
    if: has_story and is_person("pip") and since("hailed") < 1
    then: shout("Watch me, {rider}! Are you watching?") and shout("Is there a hedge coming?")

  - name: Nan, grateful
    if: has_story and is_person("nan") and since("hailed") < 1 and favours > 1
    then: shout("Duchess asked after you. In her way.") and shout("There's a cheese for you, {rider}, if I can get it back.")
  - name: Nan
    if: has_story and is_person("nan") and since("hailed") < 1
    then: shout("Whatever it is, they were with me all night.") and shout("Have you lost a hat? No reason.")

  - name: Bram, braver
    if: has_story and is_person("bram") and since("hailed") < 1 and chapters_told >= 4
    then: shout("I stood on a chair today, {rider}. For pleasure!")
  - name: Bram
    if: has_story and is_person("bram") and since("hailed") < 1
    then: shout("That saddle is very high, {rider}. Do take care.") and shout("Lovely level bit, this.")

  - name: Finch, afloat
    if: has_story and is_person("finch") and since("hailed") < 1 and chapters_told >= 6
    then: shout("Ahoy, {rider}! I've been sick twice today, at sea!")
  - name: Finch
    if: has_story and is_person("finch") and since("hailed") < 1
    then: shout("Pass to port, {rider}! Whichever that is.") and shout("No ships to report!")

  - name: Wren, finished
    if: has_story and is_person("wren") and since("hailed") < 1 and chapters_told >= 5
    then: shout("I'm packing, {rider}. It should take under a year.")
  - name: Wren
    if: has_story and is_person("wren") and since("hailed") < 1
    then: shout("Hold it just there, {rider}! Oh.") and shout("It has moved again.")

  - name: Morag, brighter
    if: has_story and is_person("morag") and since("hailed") < 1 and chapters_told >= 6
    then: shout("Bright intervals, {rider}. Don't spread it about.")
  - name: Morag
    if: has_story and is_person("morag") and since("hailed") < 1
    then: shout("You'll want a coat, {rider}.") and shout("Enjoy it while it lasts.")

  - name: Anselm
    if: has_story and is_person("anselm") and since("hailed") < 1
    then: shout("Morning, {rider}! Oh, bother.") and shout("I'm not saying a word!")

  # Odile and Pip ride about, and Finch keeps watch on the square. The others spend their days as anyone at leisure does.
  - name: ride about
    if: has_story and (is_person("odile") or is_person("pip")) and counter("away") == 0 and not at("stroll") and not no_way and timer > 4
    then: go_to("stroll") and move and cycle and say("Mind your toes!")
  - name: choose the next call
    if: has_story and (is_person("odile") or is_person("pip")) and counter("away") == 0 and timer > 4
    then: go_to("stroll") and reset_timer
  - name: keep watch
    if: has_story and is_person("finch") and whim(300) < 0.6 and at("green")
    then: wait and say("Nothing on the horizon. I like it that way.")
  - name: go on watch
    if: has_story and is_person("finch") and whim(300) < 0.6 and counter("away") == 0 and not no_way
    then: go_to("green") and move and say("I'm off to inspect the shipping.")
