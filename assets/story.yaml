# The quests, the curios, the lessons of the first ride, and the names of people and places.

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

# After the last quest these come round, and pay in energy.
encore_every: 800
encores:
  - {id: post, pays: 120, race: {at: ruin, nth: 3}, ask: "This letter must reach {place} with the ink still wet."}
  - {id: supper, pays: 120, collect: {things: mushrooms, look: mushroom, count: 10, at: forest, nth: 4}, ask: "The inn wants mushrooms from {place}."}
  - {id: weather, pays: 150, climb: 2, ask: "Is rain coming? You could tell from {place}."}
  - {id: feast, pays: 100, gather: {bread: 12}, ask: "We are planning a feast."}
  - {id: washing, pays: 200, heist: the washing, prize: washing, ask: "The goats have been at the washing line."}

# One is laid out near its place for each curio_every of energy earned.
curio_every: 700
curios:
  - {id: jay_feather, name: Jay's feather, at: forest, look: feather, note: "Barred with a blue that no dyer can match."}
  - {id: pearl_mussel, name: Pearl mussel, at: shore, look: shell, note: "No pearl, but the inside shines like one."}
  - {id: quartz_point, name: Quartz point, at: rock, look: gem, note: "Six sides, and not one of them cut by hand."}
  - {id: beefsteak, name: Beefsteak fungus, at: great_tree, look: mushroom, note: "It looks like supper, and tastes of regret."}
  - {id: flint_arrowhead, name: Flint arrowhead, at: stones, look: gem, note: "Someone missed, five thousand years ago."}
  - {id: dipper_down, name: Dipper's down, at: falls, look: feather, note: "From the one bird that walks under water."}
  - {id: green_coin, name: Green coin, at: ruin, look: gem, note: "The king's nose has worn right off."}
  - {id: fools_gold, name: Fool's gold, at: ore, look: gem, note: "The smith laughed, and then asked to keep it."}
  - {id: edelweiss, name: Edelweiss, at: summit, look: flower, note: "It wears wool all summer, and it is right to."}
  - {id: chanterelle, name: Chanterelle, at: forest, nth: 2, look: mushroom, note: "The colour of egg yolk, with a smell of apricots."}
  - {id: hag_stone, name: Hag stone, at: shore, nth: 2, look: gem, note: "Look through the hole, and the lake seems further off."}
  - {id: owl_feather, name: Owl's feather, at: great_tree, nth: 2, look: feather, note: "Wave it as hard as you like. It makes no sound."}
  - {id: pasque_flower, name: Pasque flower, at: stones, nth: 2, look: flower, note: "It grows only where no plough has been."}
  - {id: ammonite, name: Ammonite, at: rock, nth: 2, look: shell, note: "So this hill was once the bed of a sea."}
  - {id: painted_glass, name: Painted glass, at: ruin, nth: 2, look: gem, note: "One blue corner of somebody's robe."}
  - {id: agate, name: Banded agate, at: falls, look: gem, note: "The falls have been polishing it for you."}
  - {id: ptarmigan, name: Ptarmigan's feather, at: summit, nth: 2, look: feather, note: "Half brown and half white. It had not made up its mind."}
  - {id: lodestone, name: Lodestone, at: ore, nth: 2, look: gem, note: "It leans toward your handlebars."}
  - {id: ghost_orchid, name: Ghost orchid, at: forest, nth: 3, look: flower, note: "It has no leaves, and flowers one year in ten."}
  - {id: heron_plume, name: Heron's plume, at: shore, nth: 3, look: feather, note: "Its owner is still standing in the same place."}
  - {id: amber, name: Drop of amber, at: great_tree, nth: 3, look: gem, note: "There is a very old gnat in it."}
  - {id: fairy_ring, name: Fairy ring cap, at: stones, nth: 3, look: mushroom, note: "The ring was here before the stones, they say."}
  - {id: geode, name: Geode, at: rock, nth: 3, look: gem, note: "A dull potato, until you look inside."}
  - {id: oyster_shell, name: Oyster shell, at: ruin, nth: 3, look: shell, note: "Whoever lived here dined far above their means."}
  - {id: filmy_fern, name: Filmy fern, at: falls, look: flower, note: "So thin that you can read through it."}
  - {id: lightning_glass, name: Lightning glass, at: summit, nth: 3, look: gem, note: "The sand remembers the shape of the bolt."}
  - {id: malachite, name: Malachite, at: ore, nth: 3, look: gem, note: "Green rings, like a pond that a stone fell in."}
  - {id: woodpecker, name: Woodpecker's feather, at: forest, nth: 4, look: feather, note: "Stiff as a quill. He sits on it while he works."}
  - {id: water_lily, name: Water lily, at: shore, look: flower, note: "It shuts at teatime, whoever is calling."}
  - {id: golden_acorn, name: Golden acorn, at: great_tree, look: gem, note: "Only a gall, but do not tell the children."}
  - {id: bronze_pin, name: Bronze pin, at: stones, look: gem, note: "It would still hold a cloak."}
  - {id: saxifrage, name: Saxifrage, at: rock, look: flower, note: "Its name means stone-breaker. It is in no hurry."}
  - {id: swallow, name: Swallow's streamer, at: ruin, look: feather, note: "It has been to the far south and back."}
  - {id: caddis_case, name: Caddis case, at: falls, look: shell, note: "A whole house, built of grains of sand."}
  - {id: gentian, name: Spring gentian, at: summit, look: flower, note: "A piece of the sky that came down with the hail."}
  - {id: garnet, name: Garnet, at: ore, look: gem, note: "Dark as a currant, until the sun is behind it."}
  - {id: earthstar, name: Earthstar, at: forest, nth: 5, look: mushroom, note: "It stands on tiptoe, and puffs when it rains."}
  - {id: kingfisher, name: Kingfisher's feather, at: shore, nth: 2, look: feather, note: "You never saw the bird. No one does."}
  - {id: mistletoe, name: Mistletoe, at: great_tree, nth: 2, look: flower, note: "The thrush planted it, by wiping his beak."}
  - {id: cowrie, name: Cowrie, at: stones, nth: 2, look: shell, note: "Carried here on foot, from a warm sea."}
  - {id: amethyst, name: Amethyst, at: rock, nth: 2, look: gem, note: "The quarriers walked past it for years."}
  - {id: old_rose, name: Old rose, at: ruin, nth: 2, look: flower, note: "The garden has gone, but no one told the rose."}
  - {id: gold_flake, name: Flake of gold, at: falls, look: gem, note: "Real, this time. And very small."}
  - {id: eagle, name: Eagle's feather, at: summit, nth: 2, look: feather, note: "Longer than your forearm, and lighter than a letter."}
  - {id: silver_wire, name: Silver wire, at: ore, nth: 2, look: gem, note: "It grew this way, curled like a vine."}
  - {id: glowcap, name: Glowcap, at: forest, nth: 2, look: mushroom, note: "Keep it by the bed, and you can find your slippers."}
  - {id: bottle, name: Letter in a bottle, at: shore, nth: 3, look: gem, note: "It says: lovely here, wish you were too."}
  - {id: oriole, name: Oriole's feather, at: great_tree, nth: 3, look: feather, note: "All that yellow, and still it hides."}
  - {id: jet_bead, name: Jet bead, at: stones, nth: 3, look: gem, note: "The rest of the necklace must be somewhere."}
  - {id: trilobite, name: Trilobite, at: rock, nth: 3, look: shell, note: "It is older than the hills. It watched them go up."}
  - {id: iron_key, name: Iron key, at: ruin, nth: 3, look: gem, note: "Now you need only the door, and the walls."}
  - {id: butterwort, name: Butterwort, at: falls, look: flower, note: "A sweet little violet that eats midges."}
  - {id: fallen_star, name: Fallen star, at: ore, nth: 3, look: gem, note: "Black, heavy, and from a very long way off."}
  - {id: bicycle_bell, name: Bicycle bell, at: summit, nth: 4, look: gem, note: "So you were not the first up here. It still rings."}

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
