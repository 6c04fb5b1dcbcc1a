# Training plans. Each is a list of weeks, and each week a list of shaped rides. A rider takes
# the rides in order, on whatever days suit them. The fourth week of each plan is an easier one.

plans:
  - id: starting_out
    name: Starting out
    about: From ten easy minutes to a steady half hour.
    weeks:
      - [{minutes: 10, shape: easy}, {minutes: 10, shape: easy}, {minutes: 15, shape: easy}]
      - [{minutes: 15, shape: easy}, {minutes: 15, shape: easy}, {minutes: 15, shape: steady}]
      - [{minutes: 20, shape: easy}, {minutes: 15, shape: steady}, {minutes: 20, shape: steady}]
      - [{minutes: 15, shape: easy}, {minutes: 20, shape: easy}, {minutes: 20, shape: steady}]
      - [{minutes: 25, shape: easy}, {minutes: 20, shape: hills}, {minutes: 25, shape: steady}]
      - [{minutes: 25, shape: steady}, {minutes: 20, shape: hills}, {minutes: 30, shape: steady}]

  - id: general_fitness
    name: General fitness
    about: A steady ride, a sharp one and a long one each week.
    weeks:
      - [{minutes: 25, shape: steady}, {minutes: 20, shape: intervals}, {minutes: 35, shape: easy}]
      - [{minutes: 30, shape: steady}, {minutes: 20, shape: intervals}, {minutes: 40, shape: easy}]
      - [{minutes: 30, shape: steady}, {minutes: 25, shape: intervals}, {minutes: 45, shape: steady}]
      - [{minutes: 25, shape: easy}, {minutes: 20, shape: hills}, {minutes: 35, shape: easy}]
      - [{minutes: 35, shape: steady}, {minutes: 30, shape: intervals}, {minutes: 50, shape: steady}]
      - [{minutes: 40, shape: steady}, {minutes: 30, shape: intervals}, {minutes: 60, shape: steady}]

  - id: climbing
    name: Climbing
    about: More hills each week, with an easy ride between them.
    weeks:
      - [{minutes: 25, shape: hills}, {minutes: 25, shape: easy}, {minutes: 20, shape: intervals}]
      - [{minutes: 30, shape: hills}, {minutes: 25, shape: easy}, {minutes: 35, shape: hills}]
      - [{minutes: 25, shape: intervals}, {minutes: 30, shape: easy}, {minutes: 40, shape: hills}]
      - [{minutes: 25, shape: hills}, {minutes: 25, shape: easy}, {minutes: 30, shape: steady}]
      - [{minutes: 30, shape: intervals}, {minutes: 30, shape: easy}, {minutes: 50, shape: hills}]
      - [{minutes: 35, shape: hills}, {minutes: 25, shape: easy}, {minutes: 60, shape: hills}]
