# The economy: goods, jobs, and what can be built. Lengths are in metres.
#
# The village has min(housing, commerce + 3, cheer + 3) people, each summed
# over its finished structures.

goods: [wood, boards, stone, grain, flour, bread, ore, tools, coins]
food: [bread]
small: {coins: 20}   # so many are as easy to carry as one log

# Each building of a kind makes the next cost this share more energy.
dearer: 0.5

# This share of the villagers have the day off, to enjoy what you have built.
leisure: 0.14

# Every village has the jobs idle, chop, haul and build too.
jobs:
  - {id: saw, title: Sawyer, tool: saw}
  - {id: quarry, title: Quarrier, tool: pick}
  - {id: farm, title: Farmer, tool: hoe}
  - {id: mill, title: Miller, tool: dough}
  - {id: bake, title: Baker, tool: dough}
  - {id: mine, title: Miner, tool: pick}
  - {id: smith, title: Smith, tool: hammer}
  - {id: trade, title: Trader, tool: wares}

# Hands are shared out from the top. A goal with no job is for each job that makes a good.
goals:
  - {name: Raise what is planned, job: build, hands: 1}
  - {name: Make what is waited for, lacking: true, hands: 2}
  - {name: Keep bread on the table, job: bake, below: 6, hands: 1}
  - {name: Keep a little of everything, below: 8, hands: 1}
  - {name: Lend the builders a hand, job: build, hands: 6}
  - {name: Clear the workshops, job: haul, hands: 4}
  - {name: Fill the stores, hands: 1000}

# A villager weighs 70 kg, shoves what is lighter, and walks round what is heavier.
props:
  - {id: ball, mass: 1, radius: 0.35, bounce: 0.7, friction: 0.15}
  - {id: barrel, mass: 30, radius: 0.45, bounce: 0.35, friction: 0.25}
  - {id: crate, mass: 45, radius: 0.5, bounce: 0.1, friction: 0.8}
  - {id: bale, mass: 220, radius: 0.8, bounce: 0.1, friction: 0.45}

# What a rider can haul. A cart carries only the goods that the village is short of.
hauls:
  - {from: forest, load: {wood: 9, boards: 9}}
  - {from: quarry, load: {stone: 14}}
  - {from: farm, load: {grain: 10}}

# A building earns its own renown, and more by what it likes: a feature of its site (street, square, view,
# wind, water, woods), or a neighbour of a group, of a kind, or of the same kind as itself.
renown:
  reach: 24      # buildings whose middles are this near are neighbours
  repeats: 0.6   # each further neighbour of one sort, and each copy of a kind, earns this share of the last
  likes:
    homes: {street: 2, square: 2, view: 3, water: 3, woods: 1, amenities: 3, shops: 1, fields: 1, workshops: -3, smithy: -6}
    shops: {street: 2, square: 4, homes: 3, shops: 1, amenities: 1, workshops: -2, same: -5}
    amenities: {street: 1, square: 3, view: 2, homes: 2, workshops: -3, same: -5}
    workshops: {street: 2, stores: 3, workshops: 2, same: -1}
    fields: {street: 1, water: 3, fields: 3, mill: 4, shops: -2, woods: -2}
    stores: {street: 2, workshops: 2, shops: 1}
  # A street with so many of a group, of so many kinds, gets a name.
  quarters:
    - {of: shops, count: 3, kinds: 3, renown: 20, names: [Market Row, Haggle Street, Penny Parade, Cheapside, The Arcades, Dearside, Bargain Bend, Tuppence Walk]}
    - {of: amenities, count: 3, kinds: 3, renown: 15, names: [The Promenade, Idlers' Walk, Sunday Street, Dawdle Lane, Picnic Row, Parasol Walk, Loafers' Corner, Tea Time Terrace]}
    - {of: homes, count: 4, renown: 12, names: [Kettle Row, Slipper Street, Gossip Terrace, Washday Lane, Snore Hill, Doorstep Close, Curtain Crescent, Long Johns]}
    - {of: workshops, count: 3, kinds: 2, renown: 15, names: [Clatter Lane, Sawdust End, The Din, Hammer Yard]}
    - {of: fields, count: 3, kinds: 2, renown: 15, names: [The Allotments, Scarecrow Acres]}
  # What a rank adds to cheer and commerce counts toward the population.
  ranks:
    - {name: Clearing}
    - {name: Hamlet, renown: 100, cheer: 1, brings: [fences]}
    - {name: Village, renown: 400, cheer: 2, brings: [handcarts]}
    - {name: Proper village, renown: 750, cheer: 2, commerce: 1, brings: [cobbles]}
    - {name: Market town, renown: 1200, cheer: 2, brings: [lamps, wagon]}
    - {name: Borough, renown: 1750, commerce: 3, brings: [avenues]}
    - {name: Small city, renown: 2400, cheer: 3, brings: [bunting]}
    - {name: Talk of the valley, renown: 3500, cheer: 4, commerce: 4}

# What a new valley starts with, and where: metres right of the rider and
# ahead of them, and degrees turned clockwise from the way the rider faces.
start:
  - {kind: cabin, right: -12, ahead: 16, turn: 120}
  - {kind: logging_camp, right: 13, ahead: 24, turn: -120}

# One that a quest of the story file gives as its reward cannot be built until then.
structures:
  # Homes
  - {id: cabin, name: Log cabin, width: 6, depth: 5, cost: {wood: 6}, energy: 30, build_time: 8s, housing: 2, yard: 6, renown: 4}
  - {id: stone_house, name: Stone house, width: 7, depth: 6, cost: {stone: 15, boards: 9}, energy: 160, build_time: 40s, housing: 3, yard: 7, renown: 8}
  - {id: long_house, name: Long house, width: 13, depth: 6, cost: {wood: 24, boards: 24, tools: 3, coins: 80}, energy: 280, build_time: 60s, housing: 5, yard: 7, renown: 10}
  - {id: porch, name: Porch, form: addition, on: [cabin, stone_house], cost: {boards: 4}, energy: 70, build_time: 6s, cheer: 1, renown: 4}
  - {id: chimney, name: Stone chimney, form: addition, on: [cabin, long_house], cost: {stone: 4}, energy: 70, build_time: 6s, cheer: 1, renown: 4}
  - {id: storey, name: Second storey, form: addition, on: [cabin, stone_house], cost: {boards: 15, tools: 2}, energy: 140, build_time: 30s, housing: 2, renown: 5}

  # Stores
  - {id: logging_camp, name: Logging camp, width: 7, depth: 5, cost: {wood: 4}, energy: 40, build_time: 6s, holds: {wood: 10}, props: [barrel], renown: 2, likes: {woods: 4}}
  - id: storehouse
    name: Storehouse
    width: 10
    depth: 7
    cost: {wood: 6, boards: 8}
    energy: 130
    build_time: 16s
    holds: {wood: 24, boards: 24, stone: 24, grain: 12, flour: 12, bread: 12, ore: 12, tools: 12}
    props: [crate, barrel]
    renown: 6

  # Workshops
  - id: saw_mill
    name: Saw mill
    width: 9
    depth: 6
    cost: {wood: 9}
    energy: 90
    build_time: 12s
    housing: 1
    holds: {boards: 12}
    makes: {job: saw, workers: 2, from: {wood: 1}, into: {boards: 2}, time: 13s}
    yard: 4
    renown: 6
    likes: {woods: 3, water: 3}
  - id: quarry
    name: Quarry
    near: rock
    width: 9
    depth: 7
    cost: {wood: 6}
    energy: 140
    build_time: 12s
    holds: {stone: 18}
    makes: {job: quarry, workers: 2, into: {stone: 1}, time: 12s}
    renown: 8
  - id: farm
    name: Farm
    width: 12
    depth: 10
    cost: {wood: 6, boards: 4}
    energy: 150
    build_time: 14s
    housing: 1
    holds: {grain: 12}
    makes: {job: farm, workers: 2, into: {grain: 1}, time: 17s}
    props: [bale, bale]
    group: fields
    yard: 20
    renown: 8
  - id: mill
    name: Windmill
    width: 6
    depth: 6
    cost: {boards: 8, stone: 6}
    energy: 200
    build_time: 20s
    holds: {flour: 9}
    makes: {job: mill, from: {grain: 1}, into: {flour: 1}, time: 8s}
    renown: 12
    likes: {wind: 8, view: 3, fields: 5, woods: -4}
  - id: bakery
    name: Bakery
    width: 7
    depth: 6
    cost: {boards: 6, stone: 6}
    energy: 200
    build_time: 16s
    housing: 1
    commerce: 1
    holds: {bread: 12}
    makes: {job: bake, workers: 2, from: {flour: 1}, into: {bread: 2}, time: 14s}
    renown: 10
    likes: {mill: 3}
  - id: mine
    name: Mine
    near: ore
    width: 7
    depth: 7
    cost: {wood: 6, boards: 6}
    energy: 260
    build_time: 20s
    holds: {ore: 12}
    makes: {job: mine, workers: 3, into: {ore: 1}, time: 16s}
    renown: 8
  - id: smithy
    name: Smithy
    width: 8
    depth: 6
    cost: {boards: 6, stone: 9}
    energy: 280
    build_time: 20s
    commerce: 2
    holds: {tools: 9}
    makes: {job: smith, from: {ore: 1, wood: 1}, into: {tools: 1}, time: 14s}
    group: workshops
    renown: 10

  # Trade. It never runs out of room for coins, so it keeps every chain busy.
  - id: grocery
    name: Grocery
    width: 7
    depth: 6
    cost: {wood: 4, boards: 6}
    energy: 100
    build_time: 12s
    housing: 1
    commerce: 2
    holds: {coins: 9999}
    makes: {job: trade, from: {wood: 3}, into: {coins: 1}, time: 45s}
    props: [barrel]
    renown: 8
    enough: 5
  - id: cycle_shop
    name: Cycle shop
    width: 7
    depth: 6
    cost: {wood: 4, boards: 10}
    energy: 170
    build_time: 14s
    housing: 1
    commerce: 3
    holds: {coins: 9999}
    makes: {job: trade, workers: 2, from: {boards: 3}, into: {coins: 1}, time: 50s}
    renown: 10
  - id: pottery
    name: Pottery
    width: 8
    depth: 6
    cost: {boards: 4, stone: 10, coins: 20}
    energy: 190
    build_time: 16s
    commerce: 3
    cheer: 1
    holds: {coins: 9999}
    makes: {job: trade, workers: 2, from: {stone: 3, wood: 1}, into: {coins: 1}, time: 60s}
    renown: 10
    likes: {water: 2}
  - id: dye_works
    name: Dye works
    width: 9
    depth: 6
    cost: {boards: 12, stone: 4, coins: 80}
    energy: 210
    build_time: 18s
    housing: 1
    commerce: 3
    cheer: 1
    holds: {coins: 9999}
    makes: {job: trade, workers: 2, from: {grain: 2}, into: {coins: 1}, time: 70s}
    yard: 5
    renown: 10
    likes: {water: 6}
  - id: market
    name: Market
    width: 10
    depth: 7
    cost: {wood: 6, boards: 10, coins: 60}
    energy: 240
    build_time: 16s
    commerce: 4
    holds: {coins: 9999}
    makes: {job: trade, workers: 3, from: {boards: 2, stone: 1}, into: {coins: 2}, time: 70s}
    props: [crate]
    renown: 14
    likes: {square: 10}
    enough: 3
  - id: dock
    name: Dock
    near: water
    width: 8
    depth: 5
    cost: {wood: 9, boards: 9}
    energy: 300
    build_time: 20s
    commerce: 4
    holds: {coins: 9999}
    makes: {job: trade, workers: 2, from: {tools: 1}, into: {coins: 3}, time: 90s}
    props: [barrel]
    renown: 14
    enough: 2
  - id: inn
    name: Inn
    width: 11
    depth: 8
    cost: {boards: 24, stone: 18, coins: 160}
    energy: 360
    build_time: 60s
    housing: 2
    commerce: 4
    cheer: 2
    holds: {coins: 9999}
    makes: {job: trade, workers: 3, from: {bread: 2}, into: {coins: 1}, time: 60s}
    props: [barrel]
    yard: 6
    renown: 16
    likes: {view: 5, water: 4}
  - {id: school, name: School, width: 10, depth: 7, cost: {boards: 24, stone: 24, coins: 400}, energy: 480, build_time: 80s, commerce: 3, cheer: 4, props: [ball], group: amenities, yard: 8, renown: 20, likes: {homes: 5}, enough: 1}
  - {id: hall, name: Town hall, width: 14, depth: 9, cost: {boards: 36, stone: 48, tools: 9, coins: 800}, energy: 700, build_time: 2m, commerce: 7, cheer: 5, group: amenities, renown: 40, likes: {square: 15, shops: 4}, enough: 1}

  # Cheer
  - {id: fountain, name: Fountain, width: 4, depth: 4, cost: {wood: 5}, energy: 60, build_time: 6s, cheer: 1, renown: 6, likes: {square: 6}, enough: 4}
  - {id: bench, name: Bench, width: 3, depth: 2, cost: {boards: 2}, energy: 60, build_time: 4s, cheer: 1, renown: 3, likes: {view: 5, water: 5}, enough: 6}
  - {id: well, name: Well, width: 3, depth: 3, cost: {stone: 6, wood: 2}, energy: 130, build_time: 10s, cheer: 2, renown: 6, enough: 4}
  - {id: lantern, name: Lantern, width: 1, depth: 1, cost: {wood: 1, tools: 1}, energy: 70, build_time: 4s, cheer: 1, renown: 3, likes: {shops: 2}, enough: 6}
  - {id: flower_bed, name: Flower bed, width: 4, depth: 3, cost: {stone: 2, coins: 60}, energy: 130, build_time: 6s, cheer: 2, renown: 6, enough: 7}
  - {id: beehives, name: Beehives, width: 5, depth: 3, cost: {boards: 6, coins: 100}, energy: 200, build_time: 10s, commerce: 2, cheer: 1, group: fields, renown: 8, likes: {orchard: 6, flower_bed: 4}}
  - {id: orchard, name: Orchard, width: 11, depth: 9, cost: {wood: 12, coins: 200}, energy: 300, build_time: 16s, commerce: 2, cheer: 3, group: fields, renown: 12, likes: {view: 2}}
  - {id: maypole, name: Maypole, width: 4, depth: 4, cost: {wood: 9, coins: 240}, energy: 260, build_time: 10s, cheer: 4, props: [ball], renown: 12, likes: {square: 6}, enough: 2}
  - {id: bandstand, name: Bandstand, width: 7, depth: 7, cost: {boards: 24, tools: 3, coins: 300}, energy: 380, build_time: 50s, cheer: 5, renown: 16, likes: {inn: 5}, enough: 1}
  - {id: tower, name: Lookout tower, width: 5, depth: 5, cost: {stone: 36, boards: 12, tools: 3}, energy: 400, build_time: 80s, cheer: 5, renown: 16, likes: {view: 12, wind: 4}, enough: 2}
  - {id: statue, name: Statue, width: 3, depth: 3, cost: {stone: 18, tools: 6, coins: 400}, energy: 450, build_time: 60s, cheer: 6, renown: 18, likes: {square: 8, hall: 6}, enough: 2}
  - {id: fence, name: Fence, width: 6, depth: 1, cost: {wood: 1}, energy: 5, build_time: 2s, group: ways}

  # The coast's own. One with a land can be built nowhere else.
  - id: net_loft
    name: Net loft
    land: coast
    width: 7
    depth: 6
    cost: {wood: 6, boards: 8}
    energy: 150
    build_time: 14s
    housing: 2
    commerce: 2
    holds: {coins: 9999}
    makes: {job: trade, workers: 2, from: {boards: 2}, into: {coins: 1}, time: 50s}
    group: shops
    renown: 12
    likes: {water: 6, dock: 4}
  - id: smokehouse
    name: Smokehouse
    land: coast
    width: 8
    depth: 6
    cost: {boards: 6, stone: 9}
    energy: 210
    build_time: 18s
    commerce: 4
    holds: {coins: 9999}
    makes: {job: trade, workers: 2, from: {wood: 3}, into: {coins: 2}, time: 60s}
    props: [barrel]
    group: workshops
    renown: 14
    likes: {net_loft: 6, water: 4}
  - {id: beach_huts, name: Beach huts, land: coast, width: 11, depth: 4, cost: {boards: 14}, energy: 220, build_time: 14s, cheer: 4, props: [ball], renown: 14, likes: {water: 10}, enough: 4}

  # The highlands' own
  - {id: bothy, name: Bothy, land: highlands, width: 8, depth: 5, cost: {stone: 8, wood: 4}, energy: 120, build_time: 14s, housing: 3, cheer: 1, group: homes, renown: 10, likes: {view: 6, sheepfold: 4}}
  - {id: sheepfold, name: Sheepfold, land: highlands, width: 9, depth: 9, cost: {stone: 10}, energy: 160, build_time: 14s, commerce: 2, cheer: 2, props: [bale], group: fields, renown: 12, likes: {wind: 4}, enough: 5}
  - id: distillery
    name: Distillery
    land: highlands
    width: 11
    depth: 8
    cost: {boards: 12, stone: 15}
    energy: 300
    build_time: 30s
    commerce: 5
    cheer: 2
    holds: {coins: 9999}
    makes: {job: trade, workers: 2, from: {grain: 2, wood: 1}, into: {coins: 3}, time: 80s}
    props: [barrel, barrel]
    renown: 18
    likes: {water: 6, fields: 3}
    enough: 2

  # What the story's people bring. Each home adds one to the population, which is its owner.
  - {id: odiles_house, name: Odile's house, model: cabin, given: true, group: homes, width: 6, depth: 5, yard: 6, housing: 1, commerce: 1, cheer: 1, renown: 8}
  - {id: pips_house, name: Pip's house, model: stone_house, given: true, group: homes, width: 7, depth: 6, yard: 6, housing: 1, commerce: 1, cheer: 1, renown: 8}
  - {id: nans_house, name: Nan Hobb's house, model: cabin, given: true, group: homes, width: 6, depth: 5, yard: 6, housing: 1, commerce: 1, cheer: 1, renown: 8}
  - {id: brams_house, name: Bram's house, model: stone_house, given: true, group: homes, width: 7, depth: 6, yard: 6, housing: 1, commerce: 1, cheer: 1, renown: 8}
  - {id: finchs_house, name: Captain Finch's house, model: stone_house, given: true, group: homes, width: 7, depth: 6, yard: 6, housing: 1, commerce: 1, cheer: 1, renown: 8}
  - {id: wrens_house, name: Tobias Wren's house, model: cabin, given: true, group: homes, width: 6, depth: 5, yard: 6, housing: 1, commerce: 1, cheer: 1, renown: 8}
  - {id: morags_house, name: Morag's house, model: stone_house, given: true, group: homes, width: 7, depth: 6, yard: 6, housing: 1, commerce: 1, cheer: 1, renown: 8}
  - {id: anselms_house, name: Brother Anselm's house, model: cabin, given: true, group: homes, width: 6, depth: 5, yard: 6, housing: 1, commerce: 1, cheer: 1, renown: 8}
  - {id: museum, name: Museum, given: true, width: 11, depth: 6, cheer: 2, group: amenities, renown: 15, likes: {square: 8}}
  - {id: postbox, name: Postbox, given: true, width: 2, depth: 2, cheer: 1, renown: 12}
  - {id: swing, name: Swing, given: true, width: 4, depth: 3, cheer: 1, renown: 12}
  - {id: goat_statue, name: Statue of Duchess, given: true, width: 3, depth: 3, cheer: 1, renown: 12}
  - {id: three_steps, name: Three steps, given: true, width: 3, depth: 3, cheer: 1, renown: 12}
  - {id: beached_boat, name: Beached boat, given: true, width: 7, depth: 4, cheer: 1, renown: 12}
  - {id: easel, name: Easel, given: true, width: 3, depth: 3, cheer: 1, renown: 12}
  - {id: weather_mast, name: Weather mast, given: true, width: 3, depth: 3, cheer: 1, renown: 12}
  - {id: bell_frame, name: Tenth bell, given: true, width: 4, depth: 3, cheer: 1, renown: 12}

  # The story's great works. They rise by the carts that a rider brings, and the build time only says that they do rise.
  - {id: fell_tower, name: Fell Tower, given: true, width: 9, depth: 9, build_time: 10m, commerce: 3, cheer: 5, group: amenities, renown: 120}
  - {id: great_wheel, name: Great Wheel, given: true, width: 12, depth: 7, build_time: 10m, commerce: 3, cheer: 5, group: amenities, renown: 120}
  - {id: lighthouse, name: Lighthouse, given: true, width: 9, depth: 9, build_time: 10m, commerce: 3, cheer: 5, group: amenities, renown: 120}
  - {id: harbour, name: Harbour, given: true, width: 13, depth: 9, build_time: 10m, commerce: 3, cheer: 5, group: amenities, renown: 120}
  - {id: abbey, name: Abbey, given: true, width: 12, depth: 9, build_time: 10m, commerce: 3, cheer: 5, group: amenities, renown: 120}
  - {id: observatory, name: Observatory, given: true, width: 10, depth: 10, build_time: 10m, commerce: 3, cheer: 5, group: amenities, renown: 120}

  # Ways and ground. Pace is how much faster villagers walk; riders gain about half of that, and feel less of a hill.
  - {id: road, name: Dirt road, form: road, width: 4, depth: 12, energy: 5, pace: 1.35}
  - {id: paving, name: Paved road, form: road, width: 4, depth: 12, cost: {stone: 2}, energy: 10, build_time: 3s, pace: 1.7}
  - {id: bridge, name: Log bridge, form: bridge, width: 5, depth: 16, cost: {wood: 8}, energy: 50, build_time: 8s, renown: 4}
  - {id: stone_bridge, name: Stone bridge, form: bridge, width: 6, depth: 26, cost: {stone: 18, tools: 1}, energy: 200, build_time: 24s, pace: 1.7, cheer: 2, renown: 12}
  - {id: stairs, name: Stairs, form: stairs, width: 4, depth: 14, cost: {stone: 3, boards: 3}, energy: 40, build_time: 8s, pace: 1.2}
  - {id: terrace, name: Level ground, form: terrace, width: 12, depth: 12, energy: 25}
