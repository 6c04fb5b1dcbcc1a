# What can be built. Lengths are in metres.
#
# The village has min(housing, commerce + 3, cheer + 3) people, each summed
# over its finished structures.

goods: [wood, boards]

# What a new valley starts with, and where: metres right of the rider and
# ahead of them, and degrees turned clockwise from the way the rider faces.
start:
  - {kind: cabin, right: -12, ahead: 16, turn: 120}
  - {kind: logging_camp, right: 13, ahead: 24, turn: -120}

structures:
  - id: cabin
    name: Log cabin
    width: 6
    depth: 5
    cost: {wood: 6}
    energy: 30
    build_time: 8s
    housing: 2

  - id: fountain
    name: Fountain
    width: 4
    depth: 4
    cost: {wood: 5}
    energy: 60
    build_time: 6s
    cheer: 1

  - id: logging_camp
    name: Logging camp
    width: 7
    depth: 5
    cost: {wood: 4}
    energy: 40
    build_time: 6s
    holds: {wood: 10}

  - id: saw_mill
    name: Saw mill
    width: 9
    depth: 6
    cost: {wood: 10}
    energy: 90
    build_time: 12s
    housing: 1
    holds: {boards: 12}
    makes: {from: {wood: 1}, into: {boards: 2}, time: 10s}

  - id: grocery
    name: Grocery
    width: 7
    depth: 6
    cost: {wood: 4, boards: 6}
    energy: 120
    build_time: 12s
    housing: 1
    commerce: 2

  - id: road
    name: Dirt road
    form: road
    width: 4
    depth: 12
    energy: 5

  - id: bridge
    name: Log bridge
    form: bridge
    width: 5
    depth: 16
    cost: {wood: 8}
    energy: 50
    build_time: 8s
