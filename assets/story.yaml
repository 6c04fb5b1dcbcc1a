# The quests, the people, the great works, the festivals, the curios, the lessons of the first ride, and the names of people and places.

# Each shows once, in this order, when its moment comes.
lessons:
  - {id: pedal, when: standing, text: "Pedal to set off, or push forward", press: [forward], for: 2m}
  - {id: steer, when: riding, text: "Follow the arrows to the grove", press: [left, right], for: 6s}
  - {id: ease_off, when: riding, text: "Too heavy? This drops the load at once", press: [ease_off], for: 7s}
  - {id: gears, when: hill, text: "You feel the hills. Change gear to suit", press: [gear_down, gear_up]}
  - {id: place, when: building, text: "Move it to where it scores well, and place it", press: [action], for: 1m}
  - {id: site, when: built, text: "Your villagers will bring the logs. Ride on", for: 7s}
  - {id: map, when: built, text: "Your map fills in as you ride", press: [map]}
  - {id: build, when: built, text: "You can also place buildings yourself", press: [build], for: 8s}
  - {id: request, when: request, text: "Ride up and talk. Requests pay in blueprints", press: [action], for: 15s}
  - {id: night, when: night, text: "The village sleeps, but pedalling still earns"}

# A quest is offered once `after` energy has been earned in the valley, which is about that many
# seconds of pedalling. {place} is filled in.
quests:
  - after: 130
    reward: saw_mill
    ask: I lost my drawings of a saw mill in the grove. Four pages, white as feathers.
    collect: {things: pages, look: feather, count: 4, at: forest}
    thanks: All four! Now we can have boards.
  - after: 300
    reward: grocery
    ask: A pedlar is resting at {place}. Catch her before she goes, and ask how to keep a shop.
    race: {at: shore}
    thanks: She has sent us her whole order book.
  - after: 900
    reward: porch
    ask: The goats have dragged off my rocking chair. Would you fetch it back?
    heist: the rocking chair
    prize: chair
    thanks: Now it needs somewhere to rock.
  - after: 1600
    reward: storehouse
    ask: Bring me boards for a trial rafter, and I'll show you how to roof a storehouse.
    gather: {boards: 6}
    thanks: It holds! So will the storehouse.
  - after: 2000
    reward: bench
    ask: I say no one can reach {place} before my tea goes cold.
    race: {at: great_tree}
    thanks: Still warm! You've earned a seat.
  - after: 2400
    reward: quarry
    ask: From {place} you could see where the good stone lies.
    climb: 1
    thanks: Grey and sound, you say? Then let's dig.
  - after: 2900
    reward: cycle_shop
    ask: Your back wheel wobbles. Race it to {place}, and I'll hear what it needs.
    race: {at: stones}
    thanks: Three spokes and a drop of oil. I could make a trade of this.
  - after: 3500
    reward: well
    ask: The dowser waits at {place}, but not for long.
    race: {at: falls}
    thanks: Her hazel twig dipped right by the green.
  - after: 4200
    reward: farm
    ask: Wild barley grows round {place}. Gather enough ears to sow.
    collect: {things: ears of barley, look: flower, count: 6, at: stones}
    thanks: This will be a field by summer.
  - after: 5100
    reward: stone_house
    ask: Give me stone to practise on, and I'll build you a house that lasts.
    gather: {stone: 6}
    thanks: Plumb and level at last.
  - after: 5550
    reward: pottery
    ask: There is good blue clay by {place}. Bring me a few lumps to try.
    collect: {things: lumps of clay, look: gem, count: 6, at: shore}
    thanks: It rings when it's fired. Who needs a jug?
  - after: 6100
    reward: mill
    ask: Feel the wind on {place} for me. Is it enough to turn a sail?
    climb: 2
    thanks: It took your hat? Then it will grind our grain.
  - after: 6900
    reward: bakery
    ask: My grandmother's leaven wants the mushrooms that grow near {place}.
    collect: {things: mushrooms, look: mushroom, count: 6, at: forest, nth: 2}
    thanks: It's bubbling already.
  - after: 7925
    reward: bridge
    ask: The goats have taken my bridge plans. Find their key, slip in, and ride for home!
    heist: the bridge plans
    prize: scroll
    thanks: Only one corner eaten. Well ridden!
  - after: 8450
    reward: dye_works
    ask: Woad and madder grow round {place}. With those I could dye any colour.
    collect: {things: dye plants, look: flower, count: 7, at: great_tree}
    thanks: My hands will be blue until spring.
  - after: 9975
    reward: market
    ask: No one comes to a market with nothing to eat. Can we bake for a crowd?
    gather: {bread: 8}
    thanks: They'll smell it from the next valley.
  - after: 11000
    reward: chimney
    ask: A mason is sketching at {place}. Reach him while the light lasts.
    race: {at: ruin}
    thanks: No more smoke in the porridge.
  - after: 12025
    reward: stairs
    ask: Count the steps that it would take to reach {place}.
    climb: 3
    thanks: That many? We had better start.
  - after: 13050
    reward: mine
    ask: Something glitters on the ground by {place}. Bring me samples.
    collect: {things: samples, look: gem, count: 7, at: ore}
    thanks: Iron, and plenty of it.
  - after: 14075
    reward: smithy
    ask: The goats have my anvil. Don't ask me how.
    heist: the anvil
    prize: anvil
    thanks: Not a scratch on it. Light the forge!
  - after: 15100
    reward: fence
    ask: I want to mark my garden with shells from {place}.
    collect: {things: shells, look: shell, count: 8, at: shore, nth: 2}
    thanks: The goats ate them. A fence it is.
  - after: 16125
    reward: long_house
    ask: A long house needs long timbers. Let me pick from a good stack.
    gather: {wood: 18}
    thanks: Room for all the cousins.
  - after: 17150
    reward: lantern
    ask: Light a lamp on {place}, so that we can see how far it shines.
    climb: 1
    thanks: We saw it from the green!
  - after: 18175
    reward: dock
    ask: A boat has put in at {place}. Hail it before it sails.
    race: {at: shore, nth: 2}
    thanks: They'll call again if we give them a mooring.
  - after: 19200
    reward: flower_bed
    ask: The bluest flowers in the valley grow at {place}.
    collect: {things: seedlings, look: flower, count: 8, at: ruin, nth: 2}
    thanks: They have taken root.
  - after: 20225
    reward: inn
    ask: I painted a sign for an inn, and the goats admired it too much.
    heist: the inn sign
    prize: sign
    thanks: We'll call it the Hungry Goat.
  - after: 21250
    reward: storey
    ask: With better tools I could put one house on top of another.
    gather: {tools: 4}
    thanks: What a view from the bedroom.
  - after: 22275
    reward: paving
    ask: Ride hard to {place}, and tell me where the track shakes you worst.
    race: {at: stones, nth: 2}
    thanks: Everywhere? Then we'll pave it all.
  - after: 23300
    reward: beehives
    ask: A swarm went toward {place}. Follow the clover.
    collect: {things: clover heads, look: flower, count: 9, at: great_tree, nth: 2}
    thanks: And the bees came home behind you.
  - after: 24325
    reward: tower
    ask: Is it true that you can see the whole valley from {place}?
    climb: 4
    thanks: Then I want a view of my own.
  - after: 25350
    reward: bandstand
    ask: That noise from the pen is my trumpet.
    heist: the trumpet
    prize: trumpet
    thanks: It plays a little lower now.
  - after: 26375
    reward: stone_bridge
    ask: The old builders left their keystones about {place}.
    collect: {things: keystones, look: gem, count: 8, at: ruin}
    thanks: So that is how an arch stays up.
  - after: 27400
    reward: orchard
    ask: These saplings must be watered at {place} before they wilt.
    race: {at: falls}
    thanks: Apples in three years, pies in four.
  - after: 28425
    reward: maypole
    ask: Ribbons cost money, and I want a great many.
    gather: {coins: 200}
    thanks: Everyone take a ribbon!
  - after: 29450
    reward: school
    ask: The children need quills. Geese moult at {place}.
    collect: {things: quills, look: feather, count: 10, at: shore, nth: 3}
    thanks: The first lesson is on goats.
  - after: 30475
    reward: statue
    ask: Stand on {place} for me. I want to carve you as you look up there.
    climb: 3
    thanks: Red in the face, and magnificent.
  - after: 31500
    reward: hall
    ask: We are a town now, and the goats have our charter.
    heist: the town charter
    prize: scroll
    thanks: Signed, sealed and slightly chewed. Thank you for all of it.
  # The coast's own, and then the highlands'. Their `after` is of the energy earned in that land.
  - land: coast
    after: 2400
    reward: net_loft
    ask: The nets are drying on a goat. There are corks at {place}, if we had somewhere to hang them.
    collect: {things: corks, look: gem, count: 6, at: shore}
    thanks: The goat will be glad of her afternoons.
  - land: coast
    after: 11300
    reward: smokehouse
    ask: A man at {place} knows how to smoke a herring. Catch him before he coughs again.
    race: {at: ruin}
    thanks: The secret is to light the wood, and not the fish.
  - land: coast
    after: 23800
    reward: beach_huts
    ask: People keep changing behind the same rock. With boards, I could give them a door each.
    gather: {boards: 14}
    thanks: Now they can be cold in private.
  - land: highlands
    after: 2800
    reward: bothy
    ask: Go up {place}, and see where you would most like there to have been a roof.
    climb: 1
    thanks: All of it? We'll begin with one.
  - land: highlands
    after: 10000
    reward: sheepfold
    ask: The sheep have been by {place}. Bring me the wool that they left, and I'll count them.
    collect: {things: tufts of wool, look: feather, count: 7, at: stones}
    thanks: Seven sheep, or one in a bad way. They need a wall.
  - land: highlands
    after: 20200
    reward: distillery
    ask: They say that the water at {place} is too good to drink as it is. Fetch some while it's cold.
    race: {at: falls}
    thanks: It will be ready in twelve years. Shall I put you down for one?

# After the last quest these come round, and pay in energy.
encore_every: 800
encores:
  - {id: post, pays: 120, race: {at: ruin, nth: 3}, ask: "This letter must reach {place} with the ink still wet."}
  - {id: supper, pays: 120, collect: {things: mushrooms, look: mushroom, count: 10, at: forest, nth: 4}, ask: "The inn wants mushrooms from {place}."}
  - {id: weather, pays: 150, climb: 2, ask: "Is rain coming? You could tell from {place}."}
  - {id: feast, pays: 100, gather: {bread: 12}, ask: "We are planning a feast."}
  - {id: washing, pays: 200, heist: the washing, prize: washing, ask: "The goats have been at the washing line."}

# Each person moves in with their first chapter. A chapter is told once `after` energy has been earned
# in their land, and never sooner than `chapter_gap` after the last. Their habits are in the rule file.
chapter_gap: 1200
people:
  - id: odile
    name: Odile
    title: who brings the post
    home: odiles_house
    look: {skin: brown, hair: black, coat: red, hat: cap, trim: blue, face: plain, height: 1.05}
    voice: {pitch: 1.2, pace: 1.35}
    chapters:
      - title: A letter for no one
        after: 2100
        lines:
          - Don't stop! I'm Odile. I bring the post.
          - There is one letter. I have had it eleven years.
          - It says "T. Wren, by the water". That's all.
          - You have water here, so I've moved in.
      - title: By the water
        after: 12400
        lines:
          - I asked at the {newest}. No one there is called Wren.
          - A heron looked shifty, but it wouldn't sign.
        task:
          ask: Ride to {place} and look for a nameplate. Anything with a W.
          collect: {things: clues, look: shell, count: 4, at: shore}
          thanks: Four shells and no Wren. It's my best lead in years.
        ending: [I've put up a postbox. Other letters may come to keep mine company.]
        builds: postbox
      - title: Second post
        after: 24300
        recalls: {done: "I keep your four shells in the dead letter drawer.", undone: "I searched the shore myself in the end. Very damp."}
        lines:
          - People say that you go up {climb} faster than the mail.
          - People say a lot. I read their postcards.
        task:
          ask: Race me to {place}. I shall be carrying a parcel, out of pity.
          race: {at: stones}
          thanks: The parcel was an anvil. But well ridden.
        ending: [I'd forgotten that one can ride with nothing to deliver.]
      - title: Steam
        after: 36500
        recalls: {done: "I still say that you had the wind behind you.", undone: "I won our race, and I hardly ever bring it up."}
        lines:
          - I have a confession, {rider}. I held it near a kettle.
          - I didn't open it. I never could.
          - As long as I have it, I'm on my way somewhere.
          - Is that silly? You ride in circles. You'd know.
      - title: Salt
        after: 48600
        lines:
          - The envelope tastes of salt. Don't ask how I know.
          - I have had the wrong sort of water all along.
        task:
          ask: They say that you can see the sea from {place}. Go and look for me.
          climb: 4
          thanks: A blue line? Then that's where he is.
        ending:
          - If you ever go to the coast, take it. I'm staying.
          - It seems that I was on my way here.
        builds: flower_bed

  - id: pip
    name: Pip
    title: who is nearly nine
    home: pips_house
    look: {skin: pale, hair: red, coat: gold, hat: helmet, trim: green, face: plaits, height: 0.68}
    voice: {pitch: 1.75, pace: 1.25}
    chapters:
      - title: How do you stop?
        after: 5300
        lines:
          - Hello! I'm Pip! This is my first go!
          - Starting is easy. How do you stop?
          - Never mind. I've been using hedges.
      - title: The secret of speed
        after: 15900
        lines:
          - I've worked it out. Birds are fast, and birds have feathers.
          - You haven't any, {rider}, and it shows.
        task:
          ask: I need feathers for my spokes. There are lots at {place}.
          collect: {things: feathers, look: feather, count: 5, at: great_tree}
          thanks: Now I go brrrrr. That's half of being fast.
        ending: [Mum says that I need a hobby that stays in one place.]
        builds: swing
      - title: The hedge wins
        after: 28900
        recalls: {done: "Your feathers came off. So did I.", undone: "I got my own feathers. The goose minded."}
        lines:
          - I tried {climb}, and I had to walk.
          - A man with a cow overtook me.
          - I'm giving up cycling. This is my last ride.
          - Do you ever go slowly? Really? And it still counts?
      - title: Slowly counts
        after: 39200
        lines:
          - I've been going slowly every day, in secret.
          - It's a swindle. You get faster anyway.
        task:
          ask: I left a flag on {place}. Go and see. I didn't walk any of it.
          climb: 1
          thanks: It's a sock. But it's my sock, and it's at the top.
      - title: The great race
        after: 52300
        recalls: {done: "You're the only one who went to see my sock.", undone: "My sock is still up there, if you're passing."}
        lines:
          - I'm nine now, so I haven't long left at the top.
          - And you mustn't let me win. I can tell.
        task:
          ask: You and me, to {place}. Go!
          race: {at: falls}
          thanks: That was the best losing I've ever done.
        ending:
          - Watch this. Brakes! They were there all along!
          - I'm teaching the little ones now. We have a new hedge.
        builds: bench

  - id: nan
    name: Nan Hobb
    title: who speaks for the goats
    home: nans_house
    look: {skin: tan, hair: grey, coat: green, hat: headscarf, trim: pink, face: plain, height: 0.86}
    voice: {pitch: 0.95, pace: 0.8}
    chapters:
      - title: Not guilty
        after: 8700
        lines:
          - You'll be the one who has been accusing my goats.
          - Nan Hobb. I've come to clear their names.
          - They never took that chair. It followed them home.
      - title: Character witness
        after: 20800
        lines:
          - A goat only steals when she is bored, or awake.
          - What they need is a better diet than documents.
        task:
          ask: There's good clover at {place}. Bring some, and see how they mend.
          collect: {things: clover heads, look: flower, count: 6, at: stones}
          thanks: They ate the basket and left the clover. It's a start.
      - title: Duchess
        after: 32400
        recalls: {done: "You brought us clover once, so I'll ask you.", undone: "You owe us some clover, so I'll ask you."}
        lines:
          - Duchess is gone. She's the old one, with the stare.
          - She has never missed a supper. Hers or anyone's.
        task:
          ask: She was born on {place}. Would you look? I can't manage the hill.
          climb: 2
          thanks: Just standing there, looking at the view? The old fool.
        ending: [She came down by herself. She wanted to see it once more. I know the feeling.]
      - title: The hoard
        after: 43600
        recalls: {done: "Duchess remembers you. She only bit the postwoman today.", undone: "Duchess is well, and thanks no one."}
        lines:
          - I've cleaned out the goat shed, {rider}.
          - Nine hats, a ladder, and the door of the {newest}.
          - I may have been a little hasty about their innocence.
          - I've put it all back. The ladder may be the wrong way up.
        builds: well
      - title: A full pardon
        after: 50400
        lines:
          - I asked the council of {town} to pardon them.
          - I said, who else gives that rider a reason to sprint?
          - It was carried. So was the gavel, later.
          - There's to be a statue. Duchess has already had a go at it.
        builds: goat_statue

  - id: bram
    name: Bram
    title: who builds tall things
    home: brams_house
    look: {skin: dark, hair: black, coat: blue, hat: top_hat, trim: black, face: moustache, height: 1.2}
    voice: {pitch: 0.62, pace: 0.9}
    chapters:
      - title: A head for figures
        after: 18300
        lines:
          - Bram Tolliver, engineer. I came to see the {newest}.
          - It's standing up! I wouldn't have predicted that.
          - I design towers, viaducts, anything high.
          - This hat? It's so that no one asks me to go higher.
      - title: The survey
        after: 26700
        lines:
          - I need a reading from a summit. I would go myself.
          - But I have a bone in my leg.
        task:
          ask: Take this barometer up {place}. Don't describe the drop.
          climb: 3
          thanks: That high? I'll just sit down for a moment.
      - title: The bone in the leg
        after: 34400
        recalls: {done: "Your reading was perfect. I had to lie down.", undone: "I guessed that reading, in the end. We all do."}
        lines:
          - You may have noticed that I sleep on the ground floor.
          - Forty towers, {rider}, and I have never been up one.
          - I build them to be safe, because I can imagine everything.
      - title: One step
        after: 41300
        lines:
          - I've seen you on {climb}. You look at the next yard.
          - Never at the top. I mean to steal that method.
        task:
          ask: I'll need stone for three steps. Nothing rash.
          gather: {stone: 9}
          thanks: Three steps, a rail, and another rail.
        ending: [I have been up two of them. The air is quite different.]
        builds: three_steps
      - title: The view
        after: 46100
        recalls: {done: "Your stone has held. I check it hourly.", undone: "I found my own stone. It has held so far."}
        lines:
          - On Tuesday I did the third step. Then I kept going.
          - I went up the church ladder, and we haven't a church.
          - So that's what they're for! You can see everything!
          - I'm building one more, just to stand on.
        builds: tower

  - id: finch
    name: Captain Finch
    title: the harbour master
    land: coast
    home: finchs_house
    look: {skin: dark, hair: grey, coat: teal, hat: bicorne, trim: black, face: plain, height: 1.1}
    voice: {pitch: 0.85, pace: 1.1}
    chapters:
      - title: Permission to land
        after: 900
        lines:
          - Ahoy, that bicycle! Captain Finch, harbour master.
          - I have been in charge here for twenty years.
          - Now that there's a town, I expect that it will be busier.
      - title: Soundings
        after: 7200
        lines:
          - A harbour needs a chart. Mine has a fish drawn on it.
          - The fish is accurate.
        task:
          ask: My marker buoys have washed up at {place}. Round them up.
          collect: {things: buoys, look: gem, count: 5, at: shore, nth: 2}
          thanks: All present. One has a limpet. I'll enter it as crew.
      - title: Dry land
        after: 13500
        recalls: {done: "The limpet that you brought has been promoted.", undone: "The buoys came back by themselves. Discipline."}
        lines:
          - You'll have wondered why I never go aboard anything.
          - I am sick in the bath, {rider}.
          - I earned my rank by post. I got full marks for knots.
      - title: The horizon
        after: 19800
        lines:
          - They say to fix your eye on the horizon.
          - I've tried it on this bicycle, and I feel quite well!
        task:
          ask: Full sail to {place}! Last one there swabs something.
          race: {at: ruin}
          thanks: Twenty knots, and my lunch is still aboard!
        ending: [I have bought a boat. I shall get used to her on the grass.]
        builds: beached_boat
      - title: Sea trials
        after: 26100
        recalls: {done: "You beat me fairly. I have swabbed the {newest}.", undone: "You still owe me a swabbing."}
        lines:
          - I sit in her for an hour a day. The children rock her.
          - It's like your hills. A little more each week.
          - Yesterday they threw water at me, and I sang.
      - title: Maiden voyage
        after: 33400
        lines:
          - I sailed at dawn, {rider}. Right round the buoy.
          - I was sick the whole way. It was glorious.
          - From out there, {town} looks like somewhere to come home to.
          - I'd never have known. I've put up a light, for next time.
        builds: lantern

  - id: wren
    name: Tobias Wren
    title: who paints the sea
    land: coast
    home: wrens_house
    look: {skin: pale, hair: fair, coat: white, hat: beret, trim: violet, face: beard, height: 1.02}
    voice: {pitch: 0.8, pace: 0.72}
    chapters:
      - title: It keeps moving
        after: 4000
        lines:
          - Good day. I'm painting the sea. It won't keep still.
          - I began eleven years ago, while I waited for a letter.
          - Wren is the name. Why are you wobbling?
      - title: The right blue
        after: 10300
        lines:
          - A letter? For me? No, don't give it to me yet.
          - I promised myself that I'd finish the picture first.
        task:
          ask: I only lack a blue. There are mussel shells at {place}.
          collect: {things: mussel shells, look: shell, count: 6, at: shore}
          thanks: That's the very blue. And now the sea has gone green.
        ending: [I've set up by the street. One gets more advice there.]
        builds: easel
      - title: What he asked
        after: 16600
        recalls: {done: "Your blue is all used up. Mostly on my sleeve.", undone: "I made do with grey. The sea often does."}
        lines:
          - I asked a lady a question once, by post.
          - While I don't open the answer, it may still be yes.
          - She lived in the mountains. She measured rain.
      - title: Another angle
        after: 22900
        lines:
          - You go up {climb} again and again, and you never finish it.
          - Yet you seem content. I find that very annoying.
        task:
          ask: Tell me what the sea looks like from {place}. Does it keep still?
          climb: 2
          thanks: It does? From far enough away? Eleven years!
      - title: Finished
        after: 29400
        recalls: {done: "I went up where you went, and took my brushes.", undone: "I went up the headland myself, with my brushes."}
        lines:
          - It took twenty minutes. It's a blue line.
          - It is the best thing that I have ever done.
          - Keep the letter one more day. I want to be a man who has finished.
      - title: The letter
        after: 35600
        lines:
          - Very well. Read it to me. No, I'll do it.
          - '"Dear Tobias. Outlook fair. Come up. Morag."'
          - Outlook fair! She has never said that about anything!
          - If you go to the highlands, say that I'm on my way. Say that I was delayed.
        builds: bench

  - id: morag
    name: Morag
    title: who forecasts rain
    land: highlands
    home: morags_house
    look: {skin: tan, hair: brown, coat: orange, hat: sou_wester, trim: gold, face: spectacles, height: 0.98}
    voice: {pitch: 1.05, pace: 0.9}
    chapters:
      - title: Rain later
        after: 900
        lines:
          - Morag Sleet, weather station. It'll rain.
          - Not now, maybe. But I've never been wrong yet.
          - I did once forecast fair. Nothing came of it.
      - title: The gauges
        after: 8400
        lines:
          - I've put up a mast, so that the wind has something to do.
          - It has made off with my rain gauges.
        task:
          ask: They'll have come down about {place}. Don't spill them.
          collect: {things: rain gauges, look: gem, count: 5, at: stones}
          thanks: Full, every one. That's a comfort.
        builds: weather_mast
      - title: Delayed
        after: 15700
        recalls: {done: "You were good with my gauges, so I'll hear you out.", undone: "You have the look of someone with a message."}
        lines:
          - Wren? Tobias Wren? Delayed?
          - A cold front is delayed, {rider}. That is an ice age.
          - Did he look well? I don't care. Did he, though?
      - title: A change in pressure
        after: 23800
        lines:
          - I've been tapping the barometer all week. It's my own pulse.
          - I like to know what's coming, and from how far.
        task:
          ask: You can see the coast road from {place}. Is there a beret on it?
          climb: 3
          thanks: Stopped to paint a sheep? Aye, that's him.
      - title: Storm warning
        after: 31000
        recalls: {done: "He has finished the sheep that you saw. He's on a gate now.", undone: "A shepherd has seen him. He's painting a gate."}
        lines:
          - I've written down what I'll say. It runs to gale force.
          - Then I'll give him soup.
        task:
          ask: I've to let off steam first. To {place}, and don't spare me.
          race: {at: falls}
          thanks: Decreasing, moderate. Thank you.
      - title: Outlook fair
        after: 38400
        lines:
          - He came on Thursday. He brought a blue line in a frame.
          - I forgot the whole speech. He had three bowls.
          - Tell your postwoman that it arrived, and no harm done.
          - Today's forecast for {town}? Oh, I'll not spoil it.
        builds: flower_bed

  - id: anselm
    name: Brother Anselm
    title: who is sworn to silence
    land: highlands
    home: anselms_house
    look: {skin: brown, hair: grey, coat: brown, hat: hood, trim: brown, face: beard, height: 1.12}
    voice: {pitch: 0.7, pace: 1.45}
    chapters:
      - title: Not a word
        after: 5800
        lines:
          - Brother Anselm! I can't talk. I've taken a vow of silence.
          - Forty days! I was up to nearly an hour.
          - Oh, bother. Well, I'll begin again after this.
      - title: Bell metal
        after: 11900
        lines:
          - I cast bells, you know. They say it all in one word.
          - The abbot thought that I might learn from them.
        task:
          ask: There's tin lying about {place}. I'd ask for it, if I could speak.
          collect: {things: lumps of tin, look: gem, count: 6, at: ore}
          thanks: I'm speechless! Well, no. But it's a lovely feeling.
      - title: Clonk
        after: 19300
        recalls: {done: "I melted all your tin, and I talked while it cooled.", undone: "I used the abbey's spoons, and I talked while they cooled."}
        lines:
          - You have to listen for when it's ready. I missed it.
          - The bell says "clonk". The cows are fond of it.
          - That's my ninth. How do you keep starting over, {rider}?
      - title: Out of breath
        after: 27400
        lines:
          - I followed you up {climb}, and a wonderful thing happened.
          - I couldn't speak! Not a word! I heard a lark!
        task:
          ask: Go up {place}, and just listen. Then tell me. I shan't interrupt.
          climb: 2
          thanks: "..."
      - title: The tenth bell
        after: 34600
        recalls: {done: "Wind, you said, and your own heart. I've thought about that.", undone: "I went up and listened by myself. Wind, mostly."}
        lines:
          - I rode uphill all night, and poured at dawn.
          - I hadn't the breath to say a thing, and I heard it set.
          - It's hanging in {town}. It says what I've been trying to.
        builds: bell_frame
      - title: Forty days
        after: 42000
        lines:
          - Forty days, {rider}! Not all in a row, but I added them up.
          - The abbot says that isn't how it works.
          - I said, it's how my friend built three towns.
          - A bit at a time, and coming back. He had no answer. Forty days, he's had none.

# A great work's carts are stacked on the square, one for each `cart_every` of energy earned, and hauled to its site.
cart_every: 550
works:
  - id: fell_tower
    summit: 4
    opens: road
    begun: The town has voted for a tower on the fell. It didn't vote on who carries it.
    stages:
      - {name: the footings, after: 13400, carts: 3, load: {stone: 14}, done: "It is already the tallest hole in the valley."}
      - {name: the shaft, after: 19000, carts: 3, load: {stone: 14}, done: "A hundred steps, and the masons have left their lunch at the bottom."}
      - {name: the gallery, after: 22300, carts: 3, load: {boards: 12}, done: "You can see it from the square now. People keep pointing."}
      - {name: the spire, after: 29800, carts: 3, load: {boards: 12}, done: "From the top they have spotted country with no road in it."}

  - id: great_wheel
    by: {at: falls}
    opens: pyramid
    begun: A great wheel is to be built by the falls. It will turn. That is the whole plan.
    stages:
      - {name: the piers, after: 35000, carts: 3, load: {stone: 14}, done: "The piers are up, and look as if they were waiting for something."}
      - {name: the axle, after: 39800, carts: 3, load: {wood: 12}, done: "It was a whole oak. The squirrel has been rehoused."}
      - {name: the rim, after: 44200, carts: 3, load: {boards: 12}, done: "It is round, to everyone's relief."}
      - {name: the cars, after: 49200, carts: 3, load: {boards: 12}, done: "Up by steps and down by steps. You could ride like that."}

  - id: lighthouse
    land: coast
    summit: 4
    opens: road
    begun: The headland is to have a lighthouse. Until now, ships have been guessing.
    stages:
      - {name: the base, after: 1900, carts: 3, load: {stone: 14}, done: "The gulls have tested it, and it drains."}
      - {name: the first stripes, after: 5200, carts: 3, load: {stone: 14}, done: "Red and white won. Tartan was a close second."}
      - {name: the last stripes, after: 10900, carts: 3, load: {stone: 14}, done: "It can be seen from the sea, which is most of the job."}
      - {name: the lamp, after: 14200, carts: 3, load: {tools: 6}, done: "By its light they have found a track that no one knew of."}

  - id: harbour
    land: coast
    by: {at: shore}
    opens: waves
    begun: Work has begun on a harbour, and on a ship to put in it.
    stages:
      - {name: the quay, after: 17400, carts: 3, load: {stone: 14}, done: "There is somewhere to sit with your legs dangling."}
      - {name: the hull, after: 23400, carts: 3, load: {wood: 12}, done: "It is the right way up. They checked twice."}
      - {name: the crane, after: 26700, carts: 3, load: {boards: 12}, done: "It has lifted the mayor, as a test, and put him back."}
      - {name: the masts, after: 30600, carts: 3, load: {wood: 12}, done: "Up one swell and down the next. You could ride like that."}

  - id: abbey
    land: highlands
    by: {at: stones}
    opens: road
    begun: The brothers want an abbey by the stones. They have prayed for a cart.
    stages:
      - {name: the crypt, after: 2200, carts: 3, load: {stone: 14}, done: "It is for cheese, for the present."}
      - {name: the nave, after: 6000, carts: 3, load: {stone: 14}, done: "The echo has moved in already. Already."}
      - {name: the roof, after: 12600, carts: 3, load: {boards: 12}, done: "The brothers can stop calling the rain a blessing."}
      - {name: the steeple, after: 16500, carts: 3, load: {boards: 12}, done: "Pilgrims are coming, so there had better be a road."}

  - id: observatory
    land: highlands
    summit: 4
    opens: ascent
    begun: An observatory is planned for the highest peak, where the stars are nearer.
    stages:
      - {name: the plinth, after: 20200, carts: 3, load: {stone: 14}, done: "It is perfectly level, and nothing else up here is."}
      - {name: the drum, after: 27100, carts: 3, load: {stone: 14}, done: "There is a door, for the astronomer, and a flap for the cat."}
      - {name: the dome, after: 31000, carts: 3, load: {boards: 12}, done: "It turns at the push of three strong people."}
      - {name: the telescope, after: 35500, carts: 3, load: {tools: 6}, done: "They looked through it, and saw your whole road here. It was uphill."}

# They leave once `after` energy has been earned, and the land's stories and great works are finished.
settlers:
  - from: valley
    to: coast
    after: 53000
    leaving: Three of us are off to find the sea. Odile has put her letter in your bag.
    arriving: So that's the sea. It's bigger than the lake. Shall we have a cabin?
  - from: coast
    to: highlands
    after: 36000
    leaving: Some of us have had enough of being level. We're making for the highlands.
    arriving: Well, we wanted hills.
  - from: highlands
    to: valley
    after: 44000
    leaving: There is talk of a green valley, with goats. We don't believe the part about the goats.
    arriving: It was true about the goats.

# One is held at the end of the ride in which the rider meets their weekly aim.
festivals:
  - {id: snow_folk, name: The Snow Folk, months: [1], centre: snowman, air: snow, colours: [white, blue, teal], note: "He has been elected to the council, until it thaws."}
  - {id: lanterns, name: Lantern Night, months: [2], centre: pole, air: lanterns, colours: [red, orange, gold], note: "Each carries a wish. Most are for a smaller hill."}
  - {id: kites, name: Kite Day, months: [3], centre: tent, air: kites, colours: [blue, gold, red, green], note: "The smallest child is tied down, after last year."}
  - {id: blossom, name: Blossom Fair, months: [4], centre: tree, air: petals, colours: [pink, white], note: "The tree does all the work, and the mayor takes the bow."}
  - {id: ribbons, name: The Ribbon Dance, months: [5], centre: pole, air: confetti, colours: [red, gold, green, blue, violet], note: "Two couples from last May are still tied together."}
  - {id: midsummer, name: Midsummer Fire, months: [6], centre: bonfire, air: lanterns, colours: [gold, orange, green], note: "It is held in case the sun needs the hint."}
  - {id: goats, name: The Feast of Goats, months: [7], centre: goat, air: balloons, colours: [green, gold, white], note: "Today they are given things, and they hate it."}
  - {id: long_table, name: The Long Table, months: [8], centre: table, air: balloons, colours: [red, white], note: "The soup is passed from one end, and arrives as a rumour."}
  - {id: marrow, name: The Marrow Show, months: [9], centre: marrow, air: confetti, colours: [green, orange, gold], note: "The winner has applied for a door and two windows."}
  - {id: leaf_fall, name: Leaf Fall, months: [10], centre: tree, air: leaves, colours: [orange, red, gold], note: "The leaves were swept up all week, so as to be thrown today."}
  - {id: sparks, name: The Night of Sparks, months: [11], centre: bonfire, air: fireworks, colours: [violet, gold, red, teal], note: "No one recalls what it is for, but it certainly went off."}
  - {id: midwinter, name: Midwinter Supper, months: [12], centre: table, air: snow, colours: [red, green, gold], note: "There is a place laid for you, and one for the bicycle."}

# The shop's gifts come in this order, once it stands.
shop:
  building: cycle_shop
  every: 9000
  gifts:
    - {id: brass_bell, name: "A brass bell", is: bell, style: brass, colour: gold, note: "Press action on an empty road, and it says that you are coming."}
    - {id: club_jersey, name: "The club jersey", is: jersey, style: hoops, colour: blue, trim: white, note: "The club is you. Meetings are whenever you like."}
    - {id: tourer, name: "A green tourer", is: bike, style: tourer, colour: green, trim: brown, note: "The bags hold sandwiches, and a second thought."}
    - {id: hooped_cart, name: "A covered wagon", is: cart, style: hooped, colour: green, trim: white, note: "It keeps the rain off the stone."}
    - {id: dotted_jersey, name: "The climber's spots", is: jersey, style: dots, colour: white, trim: red, note: "There is one for each time that you nearly stopped."}
    - {id: cowbell, name: "A cowbell", is: bell, style: cowbell, colour: brown, note: "Its last owner has been very understanding."}
    - {id: racer, name: "A blue racer", is: bike, style: racer, colour: blue, trim: white, note: "It is no faster, but it looks as if it might be."}
    - {id: scarf, name: "A long scarf", is: jersey, style: scarf, colour: teal, trim: orange, note: "Nan knitted it. A goat decided the length."}
    - {id: butcher, name: "A baker's bicycle", is: bike, style: butcher, colour: black, trim: gold, note: "The loaves are for show. People have tried."}
    - {id: awning_cart, name: "A market barrow", is: cart, style: awning, colour: red, trim: white, note: "People will try to buy the rubble."}
    - {id: goat_horn, name: "A goat horn", is: bell, style: horn, colour: white, note: "No goat was harmed. One was recorded."}
    - {id: sash, name: "The mayor's sash", is: jersey, style: sash, colour: violet, trim: gold, note: "He thinks that it is at the cleaner's."}
    - {id: flag_bike, name: "The standard bearer", is: bike, style: flag, colour: orange, trim: blue, note: "So that the town can see which hedge you are behind."}
    - {id: sailor, name: "A sailor's stripes", is: jersey, style: stripes, colour: white, trim: blue, note: "They are guaranteed not to have been to sea."}
    - {id: boat_cart, name: "A dinghy on wheels", is: cart, style: boat, colour: teal, trim: white, note: "It has never leaked, on the road."}
    - {id: ships_bell, name: "A ship's bell", is: bell, style: ship, colour: gold, note: "Eight rings means lunch."}
    - {id: sail_bike, name: "The land yacht", is: bike, style: sail, colour: white, trim: red, note: "The wind is against you either way, but now you can see it."}
    - {id: cape, name: "A rain cape", is: jersey, style: cape, colour: black, trim: gold, note: "It is waterproof up to the point where it matters."}
    - {id: stabilisers, name: "Pip's old bicycle, enlarged", is: bike, style: stabilisers, colour: pink, trim: white, note: "She says that you may keep it until you get the hang of things."}
    - {id: chimes, name: "Wind chimes", is: bell, style: chimes, colour: teal, note: "They are for giving a warning that no one need act on."}
    - {id: bath_cart, name: "A bath", is: cart, style: bath, colour: white, trim: gold, note: "It was the strongest thing in the shop."}
    - {id: sidecar, name: "A sidecar, with goat", is: bike, style: sidecar, colour: violet, trim: white, note: "She was in it when it was delivered."}
    - {id: wings, name: "A pair of wings", is: jersey, style: wings, colour: pink, trim: white, note: "Pip was right about the feathers, and wants that known."}
    - {id: gold_racer, name: "The golden bicycle", is: bike, style: racer, colour: gold, trim: gold, note: "It is paint. The legs are real."}

museum: museum
# One is laid out near its place for each curio_every of energy earned.
curio_every: 700
curios:
  - {id: jay_feather, name: Jay's feather, at: forest, shape: feather, colour: blue, note: "Barred with a blue that no dyer can match."}
  - {id: pearl_mussel, name: Pearl mussel, at: shore, shape: mussel, colour: black, note: "No pearl, but the inside shines like one."}
  - {id: quartz_point, name: Quartz point, at: rock, shape: crystal, colour: white, note: "Six sides, and not one of them cut by hand."}
  - {id: beefsteak, name: Beefsteak fungus, at: great_tree, shape: bracket, colour: red, note: "It looks like supper, and tastes of regret."}
  - {id: flint_arrowhead, name: Flint arrowhead, at: stones, shape: arrowhead, colour: black, note: "Someone missed, five thousand years ago."}
  - {id: dipper_down, name: Dipper's down, at: falls, shape: plume, colour: brown, note: "From the one bird that walks under water."}
  - {id: green_coin, name: Green coin, at: ruin, shape: coin, colour: green, note: "The king's nose has worn right off."}
  - {id: fools_gold, name: Fool's gold, at: ore, shape: cluster, colour: gold, note: "The smith laughed, and then asked to keep it."}
  - {id: edelweiss, name: Edelweiss, at: summit, shape: daisy, colour: white, note: "It wears wool all summer, and it is right to."}
  - {id: chanterelle, name: Chanterelle, at: forest, nth: 2, shape: funnel, colour: gold, note: "The colour of egg yolk, with a smell of apricots."}
  - {id: hag_stone, name: Hag stone, at: shore, nth: 2, shape: ring, colour: white, note: "Look through the hole, and the lake seems further off."}
  - {id: owl_feather, name: Owl's feather, at: great_tree, nth: 2, shape: feather, colour: brown, note: "Wave it as hard as you like. It makes no sound."}
  - {id: pasque_flower, name: Pasque flower, at: stones, nth: 2, shape: bell, colour: violet, note: "It grows only where no plough has been."}
  - {id: ammonite, name: Ammonite, at: rock, nth: 2, shape: spiral, colour: brown, note: "So this hill was once the bed of a sea."}
  - {id: painted_glass, name: Painted glass, at: ruin, nth: 2, shape: shard, colour: blue, note: "One blue corner of somebody's robe."}
  - {id: agate, name: Banded agate, at: falls, shape: pebble, colour: orange, note: "The falls have been polishing it for you."}
  - {id: ptarmigan, name: Ptarmigan's feather, at: summit, nth: 2, shape: feather, colour: white, note: "Half brown and half white. It had not made up its mind."}
  - {id: lodestone, name: Lodestone, at: ore, nth: 2, shape: pebble, colour: black, note: "It leans toward your handlebars."}
  - {id: ghost_orchid, name: Ghost orchid, at: forest, nth: 3, shape: bell, colour: white, note: "It has no leaves, and flowers one year in ten."}
  - {id: heron_plume, name: Heron's plume, at: shore, nth: 3, shape: plume, colour: white, note: "Its owner is still standing in the same place."}
  - {id: amber, name: Drop of amber, at: great_tree, nth: 3, shape: drop, colour: orange, note: "There is a very old gnat in it."}
  - {id: fairy_ring, name: Fairy ring cap, at: stones, nth: 3, shape: toadstool, colour: brown, note: "The ring was here before the stones, they say."}
  - {id: geode, name: Geode, at: rock, nth: 3, shape: cluster, colour: teal, note: "A dull potato, until you look inside."}
  - {id: oyster_shell, name: Oyster shell, at: ruin, nth: 3, shape: scallop, colour: white, note: "Whoever lived here dined far above their means."}
  - {id: filmy_fern, name: Filmy fern, at: falls, shape: fern, colour: green, note: "So thin that you can read through it."}
  - {id: lightning_glass, name: Lightning glass, at: summit, nth: 3, shape: fork, colour: teal, note: "The sand remembers the shape of the bolt."}
  - {id: malachite, name: Malachite, at: ore, nth: 3, shape: pebble, colour: green, note: "Green rings, like a pond that a stone fell in."}
  - {id: woodpecker, name: Woodpecker's feather, at: forest, nth: 4, shape: feather, colour: red, note: "Stiff as a quill. He sits on it while he works."}
  - {id: water_lily, name: Water lily, at: shore, shape: lily, colour: pink, note: "It shuts at teatime, whoever is calling."}
  - {id: golden_acorn, name: Golden acorn, at: great_tree, shape: acorn, colour: gold, note: "Only a gall, but do not tell the children."}
  - {id: bronze_pin, name: Bronze pin, at: stones, shape: pin, colour: brown, note: "It would still hold a cloak."}
  - {id: saxifrage, name: Saxifrage, at: rock, shape: daisy, colour: pink, note: "Its name means stone-breaker. It is in no hurry."}
  - {id: swallow, name: Swallow's streamer, at: ruin, shape: plume, colour: blue, note: "It has been to the far south and back."}
  - {id: caddis_case, name: Caddis case, at: falls, shape: tube, colour: gold, note: "A whole house, built of grains of sand."}
  - {id: gentian, name: Spring gentian, at: summit, shape: bell, colour: blue, note: "A piece of the sky that came down with the hail."}
  - {id: garnet, name: Garnet, at: ore, shape: crystal, colour: red, note: "Dark as a currant, until the sun is behind it."}
  - {id: earthstar, name: Earthstar, at: forest, nth: 5, shape: earthstar, colour: brown, note: "It stands on tiptoe, and puffs when it rains."}
  - {id: kingfisher, name: Kingfisher's feather, at: shore, nth: 2, shape: feather, colour: teal, note: "You never saw the bird. No one does."}
  - {id: mistletoe, name: Mistletoe, at: great_tree, nth: 2, shape: sprig, colour: white, note: "The thrush planted it, by wiping his beak."}
  - {id: cowrie, name: Cowrie, at: stones, nth: 2, shape: cowrie, colour: gold, note: "Carried here on foot, from a warm sea."}
  - {id: amethyst, name: Amethyst, at: rock, nth: 2, shape: cluster, colour: violet, note: "The quarriers walked past it for years."}
  - {id: old_rose, name: Old rose, at: ruin, nth: 2, shape: rose, colour: red, note: "The garden has gone, but no one told the rose."}
  - {id: gold_flake, name: Flake of gold, at: falls, shape: shard, colour: gold, note: "Real, this time. And very small."}
  - {id: eagle, name: Eagle's feather, at: summit, nth: 2, shape: feather, colour: black, note: "Longer than your forearm, and lighter than a letter."}
  - {id: silver_wire, name: Silver wire, at: ore, nth: 2, shape: wire, colour: white, note: "It grew this way, curled like a vine."}
  - {id: glowcap, name: Glowcap, at: forest, nth: 2, shape: toadstool, colour: green, note: "Keep it by the bed, and you can find your slippers."}
  - {id: bottle, name: Letter in a bottle, at: shore, nth: 3, shape: bottle, colour: green, note: "It says: lovely here, wish you were too."}
  - {id: oriole, name: Oriole's feather, at: great_tree, nth: 3, shape: feather, colour: gold, note: "All that yellow, and still it hides."}
  - {id: jet_bead, name: Jet bead, at: stones, nth: 3, shape: ring, colour: black, note: "The rest of the necklace must be somewhere."}
  - {id: trilobite, name: Trilobite, at: rock, nth: 3, shape: cowrie, colour: black, note: "It is older than the hills. It watched them go up."}
  - {id: iron_key, name: Iron key, at: ruin, nth: 3, shape: key, colour: black, note: "Now you need only the door, and the walls."}
  - {id: butterwort, name: Butterwort, at: falls, shape: daisy, colour: violet, note: "A sweet little violet that eats midges."}
  - {id: fallen_star, name: Fallen star, at: ore, nth: 3, shape: earthstar, colour: black, note: "Black, heavy, and from a very long way off."}
  - {id: bicycle_bell, name: Bicycle bell, at: summit, nth: 4, shape: dome, colour: gold, note: "So you were not the first up here. It still rings."}

names:
  villagers: [Aino, Bram, Cleo, Dara, Eino, Faye, Gus, Hanna, Ivo, Juno, Kai, Lotte, Milo, Noor, Otto, Pia, Quinn, Runa,
    Sami, Tilda, Uma, Veikko, Wren, Ximena, Yara, Zoë, Anouk, Björn, Chidi, Dilys, Emre, Freya, Goran, Hedda, Idris, Jorun,
    Kenji, Liv, Mateo, Nia, Oona, Pekka, Rafi, Sana, Tove, Ulla, Vera, Wim, Yusuf, Zara, Alba, Bo, Cai, Edda, Finn, Greta,
    Hugo, Ines, Joss, Kaisa, Lars, Mina, Nils, Orla]
  families: [Alder, Brook, Cress, Dale, Elm, Finch, Gorse, Heath, Ivy, Lark, Moss, Nettle, Oakes, Pike, Reed, Sorrel, Thorn, Vetch]
  landmarks:
    summit: [Lark Hill, Windy Knoll, the Old Saddle, Eagle Top, Cloud Seat, Bald Crown]
    falls: [Silver Falls, Bridal Veil, Thunder Step]
    shore: [Heron Bay, Pebble Strand, Otter Point, Reed Landing]
    great_tree: [the Grandmother Oak, the Whispering Elm, the Owl Tree, the Wishing Beech]
    stones: [the Seven Sisters, the Giant's Teeth, the Moon Ring, the Sleepers]
    ruin: [the Old Watch, Broken Arch, Hermit's Hearth, the Lost Chapel]
  zones:
    meadow: [Buttercup Lea, Long Acre, Clover Bottom, Skylark Field, Hare's Run, Sunny Side, Thistle Common, Barley Rise,
      Cowslip Flats, Shepherd's Rest, Daisy Down, Broad Green, Poppy Reach, Lapwing Moor, Haymaker's Fold, Foxglove Bank]
    woods: [Badger Wood, Fern Hollow, Pine Deep, Squirrel Copse, Mossy Shaw, Cuckoo Holt, Bramble Chase, Birch Hanger,
      Dark Spinney, Acorn Dell, Woodpecker Walk, Hazel Brake]
    heights: [the High Pasture, Raven Fell, Goat's Ladder, Stony Brow, the Shoulder, Heather Edge, Kestrel Scar, Cold Rigg,
      Juniper Crag, the Roof, Marmot Slope, North Rim]
    waterside: [Willow Bank, Kingfisher Reach, Rush Meadow, Duck Marsh, Minnow Ford, Alder Carr]
  segments:
    climb: [the Long Pull, Puffing Billy, Mutton Bank, the Corkscrew, Wheezer's Rise, Postman's Despair, the Slow Kettle, Nearly There,
      Granny's Staircase, Second Thoughts]
    sprint: [the Hare's Dash, Late for Tea, Goose Chase, the Egg Run, Hat Loser]
  # Each land may have its own lists, and names for its great climb.
  coast:
    ascent: [the Corniche, Marine Drive, the Gull's Stair]
    landmarks:
      summit: [Beacon Head, Gannet Point, Wreckers' Top, Spyglass Hill, Mizzen Down, the Crow's Nest]
      falls: [the Spout, Mermaid's Tresses, the Scuppers]
      shore: [Cockle Sands, Smugglers' Cove, Bucket Bay, Seal Strand]
      great_tree: [the Pilot's Pine, Old Mainmast, the Leaning Admiral, the Widow's Parasol]
      stones: [the Giant's Table, Neptune's Stool, the Three Fishwives, Limpet Quoit]
      ruin: [Wheal Hopeful, Wheal Regret, the Old Pump, Tinner's Folly]
    zones:
      meadow: [Thrift Lea, Samphire Flats, the Links, Saltings, Gorse Common, Kite Field, Rabbit Warren, Campion Down, Drying Green,
        Pipit Acre, Sou'wester Field, Ropewalk, Sea Pink Rise, Donkey Paddock]
      woods: [Bent Wood, Mast Plantation, Lee Copse, Tamarisk Walk, Brandy Hollow, Cone Dell, Palm Court, Driftwood]
      heights: [High Down, the Quarterdeck, Chough Brow, Topsail Hill, Blowaway, Chalk Back, Fulmar Edge, the Lookout]
      waterside: [Winkle Bay, Puffin Cliffs, Herring Sound, Crab Ledges, Kelp Reach, Low Water, Oyster Bank, Spindrift, Wet Socks,
        Shrimpers' Walk, Cormorant Rocks, Castaway Cove]
    segments:
      climb: [All Hands, Heave Ho, the Gangplank, Lobster Face, the Rigging, High Water, Donkey's Refusal, Abandon Ship]
      sprint: [Before the Tide, the Chip Run, Following Wind, Gull Behind You]
  highlands:
    ascent: [the Devil's Bootlace, the Pass of the Cattle, the Drover's Ladder]
    landmarks:
      summit: [Ben Dreich, Ptarmigan Top, the Bonnet, Stag's Seat, Cairn Mor, Wee Ben]
      falls: [the Mare's Tail, the Roaring Linn, Salmon Leap]
      shore: [Monster Watch, Ferry Point, Diver's Bay, the Cold Dip]
      great_tree: [the Granny Pine, the Last of the Forest, the Laird's Mast, the Eagle's Perch]
      stones: [the Seven Pipers, the False Men, the Long Wait, the Elders]
      ruin: [Castle Draught, the Laird's Mistake, Dun Roaming, Crow Keep]
    zones:
      meadow: [the Haugh, Bog Cotton Flat, Drovers' Stance, Curlew Moss, the Shieling, Peat Hags, Thistle Park, Glen Drizzle, Midge Acre,
        Tup Field, the Strath, Myrtle Bog]
      woods: [the Black Wood, Birk Shaw, Rowan Glen, Capercaillie Pines, Marten Wood, Blaeberry Bank, Wildcat Den, Crossbill Wood]
      heights: [the Great Moor, Snow Corrie, Grouse Brae, Hind's Shoulder, Eagle Crag, the Bealach, Scree Side, Glen Lonely, Hare Rigg,
        Cloudberry Top, the Cold Shoulder, Deer Forest]
      waterside: [Lochside, Loch Head, the Narrows, Otter Shingle, Trout Bay, Osprey Reach, Burn Foot, Heron Inch]
    segments:
      climb: [Rest and Be Thankful, the Wee Brae, Piper's Lung, Porridge Burner, Not Far Now, the Sair Fecht, Ghillie's Shortcut, Kilt Lifter]
      sprint: [Ahead of the Midges, the Highland Fling, Last Ferry, Stag Do]
