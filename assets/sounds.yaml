# What is heard, and how loudly. Name your own file in the setting files.sounds:
# it is laid over this one, so it needs only what it changes.

device: ""      # part of the name of the output to prefer; `pedalvale doctor` lists them
doppler: 1      # 0 for none
voices: 32      # the most sounds at once; the quietest make way

# For every clip that does not give its own.
attenuation:
  near_m: 5     # full volume within this
  far_m: 200    # no quieter with distance beyond this
  rolloff: 1    # at 1, twice as far is half as loud
  reach_m: 60   # fades out over the last third of this, and is not played beyond

# A clip is synthesized unless it has `file: NAME.wav`, or a list of files to choose from by chance.
clips:
  # Work, by tool or by job
  axe:    {gain: 0.6, near_m: 7, reach_m: 90}
  pick:   {gain: 0.5, near_m: 7, reach_m: 80}
  hammer: {gain: 0.4, near_m: 6, reach_m: 70}
  anvil:  {gain: 0.22, near_m: 6, reach_m: 70}
  saw:    {gain: 0.25}
  hoe:    {gain: 0.3, reach_m: 35}
  dough:  {gain: 0.22, reach_m: 25}
  wares:  {gain: 0.12, reach_m: 25}
  hands:  {gain: 0.1, reach_m: 20}

  # Villagers and goats
  step:  {gain: 0.14, near_m: 3, reach_m: 16}
  eat:   {gain: 0.1, near_m: 3, reach_m: 14}
  snore: {gain: 0.14, near_m: 3, reach_m: 14}
  hello: {gain: 0.16, reach_m: 35, cone: {inner_deg: 120, outer_deg: 280, behind: 0.4}}
  voice: {gain: 0.2}        # a syllable of one of the story's people
  clap:  {gain: 0.2, near_m: 5, reach_m: 45}
  cowbell: {gain: 0.16, near_m: 5, reach_m: 60}
  hoof:  {gain: 0.22, near_m: 4, reach_m: 30}
  bleat: {gain: 0.4, near_m: 7, reach_m: 80, cone: {inner_deg: 100, outer_deg: 280, behind: 0.45}}

  # Events
  chopped:   {gain: 0.7, near_m: 10, reach_m: 120}
  delivered: {gain: 0.35, reach_m: 40}
  bumped:    {gain: 0.55}
  placed:    {gain: 0.5}
  finished:  {gain: 0.42}
  undone:    {gain: 0.28}
  said:      {gain: 0.2}
  refused:   {gain: 0.3}
  assigned:  {gain: 0.3}
  moved_in:  {gain: 0.3}
  moved_out: {gain: 0.25}
  asked:     {gain: 0.28}
  completed: {gain: 0.42}
  unlocked:  {gain: 0.35}
  found:     {gain: 0.35}
  entered:   {gain: 0.16}
  picked_up: {gain: 0.28}
  caught:    {gain: 0.32}
  next_step: {gain: 0.3}    # of a workout
  countdown: {gain: 0.18}   # each of the last seconds before a much harder step
  gear:      {gain: 0.2}
  ting:      {gain: 0.3}    # the brass bell

  menu_move:  {gain: 0.12}
  menu_open:  {gain: 0.16}
  menu_close: {gain: 0.16}

  # For the ambient sources below
  wind:      {gain: 0.6}
  whistle:   {gain: 0.2}
  leaves:    {gain: 0.12}
  rain:      {gain: 0.3}
  crickets:  {gain: 0.1}
  lapping:   {gain: 0.3}
  surf:      {gain: 0.5}
  gull:      {gain: 0.2, near_m: 16, reach_m: 110}
  curlew:    {gain: 0.17, near_m: 22, reach_m: 130}
  grouse:    {gain: 0.15, near_m: 12, reach_m: 70}
  bird:      {gain: 0.17, near_m: 12, reach_m: 80}
  owl:       {gain: 0.14, near_m: 18, reach_m: 100}
  waterfall: {gain: 1, near_m: 14, reach_m: 220}
  fountain:  {gain: 0.4, near_m: 4, reach_m: 35}
  fire:      {gain: 0.7, reach_m: 30, cone: {inner_deg: 120, outer_deg: 240, behind: 0.25}}
  mill:      {gain: 0.4, reach_m: 40}
  chimes:    {gain: 0.18, reach_m: 45}
  bell:      {gain: 0.4, near_m: 25, reach_m: 400}
  tyres:     {gain: 0.09}
  gravel:    {gain: 0.11}
  chain:     {gain: 0.035}
  freewheel: {gain: 0.12}

# A source travels with the rider, unless it has a `building`, a `landmark` or a `place: [x_m, z_m]`.
# With a `land`, it sounds only in that landscape.
# `by` scales its gain, and `pitch_by` its pitch: [the factor when the measure is 0, and when it is 1].
# The measures are altitude, forest, water, sea, day, wind, rain, snow, speed, rough, cadence and coasting.
ambient:
  wind:         {clip: wind, by: {altitude: [0.2, 1], wind: [0.45, 1], forest: [1, 0.6]}, pitch_by: {altitude: [0.9, 1.2]}}
  whistle:      {clip: whistle, by: {altitude: [-1, 1], wind: [0.4, 1]}}
  headwind:     {clip: wind, by: {speed: [-0.15, 0.3]}, pitch_by: {speed: [1.1, 1.7]}}
  rain:         {clip: rain, by: {rain: [0, 1]}}
  leaves:       {clip: leaves, by: {forest: [0, 1], wind: [0.5, 1.3], snow: [1, 0.4]}}
  birds:        {clip: bird, every: 1.1s, spread_m: 30, by: {forest: [0.12, 1], day: [0, 1], rain: [1, 0.1], snow: [1, 0.2], altitude: [1, 0.3]}}
  crickets:     {clip: crickets, land: valley, by: {forest: [0.3, 1], day: [1, 0], rain: [1, 0], snow: [1, 0], altitude: [1, 0.2]}}
  owls:         {clip: owl, every: 14s, spread_m: 45, by: {forest: [0.1, 1], day: [1, 0], rain: [1, 0]}}
  shore:        {clip: lapping, by: {water: [0, 1]}}
  surf:         {clip: surf, land: coast, by: {sea: [0.04, 1], altitude: [1, 0.5], wind: [0.75, 1.1]}}
  gulls:        {clip: gull, land: coast, every: 3s, spread_m: 50, by: {sea: [0.3, 1], day: [0.05, 1], rain: [1, 0.4]}}
  moor_wind:    {clip: whistle, land: highlands, by: {wind: [0.35, 0.8], forest: [1, 0.3]}, pitch_by: {altitude: [0.6, 0.8]}}
  curlews:      {clip: curlew, land: highlands, every: 9s, spread_m: 60, by: {forest: [1, 0.2], day: [0.15, 1], snow: [1, 0.2]}}
  grouse:       {clip: grouse, land: highlands, every: 12s, spread_m: 35, by: {altitude: [0.15, 1], forest: [1, 0], day: [0, 1]}}
  waterfall:    {clip: waterfall, landmark: falls}
  fountain:     {clip: fountain, building: fountain}
  hearths:      {clip: fire, building: [bakery, smithy, inn]}
  mill:         {clip: mill, building: mill, pitch_by: {wind: [0.85, 1.2]}}
  chimes:       {clip: chimes, building: bandstand, every: 5s, by: {wind: [0.5, 1]}}
  # With no loop, it plays once each time that its level rises from 0.
  morning_bell: {clip: bell, building: hall, loop: false, when_silent: stop, by: {day: [-3, 1]}}
  tyres:        {clip: tyres, by: {speed: [0, 1.5]}, pitch_by: {speed: [0.7, 1.5]}}
  gravel:       {clip: gravel, by: {speed: [0, 1.8], rough: [0, 1]}, pitch_by: {speed: [0.8, 1.3]}}
  chain:        {clip: chain, by: {cadence: [0, 1.4]}, pitch_by: {cadence: [0.5, 1.3]}}
  freewheel:    {clip: freewheel, by: {coasting: [0, 1]}, pitch_by: {speed: [0.55, 1.7]}}
