# The text on the screen. A replacement needs only the keys that it changes.
# {name} is filled in by the game. A phrase with {n} may have plural forms: zero, one, two, few, many and other.
# Names of buildings and jobs are in the buildings file, quests and lessons in the story, and villagers' remarks in the rules.

language: en   # picks the rules for plurals

common:
  decimal_mark: "."
  unknown: "–"   # a figure that the bike has not given
  list: "{first}, {second}"
  and: "{first} and {second}"
  and_more: "{first} and {n} more"

# Add a line for any good of your own buildings file.
goods:
  wood: wood
  boards: boards
  stone: stone
  grain: grain
  flour: flour
  bread: bread
  ore: ore
  tools: tools
  coins: coins

# What bounds the number of villagers.
needs:
  housing: housing
  cheer: cheer
  commerce: commerce

# Resources, and the places that the story gives no name.
places:
  forest: a forest
  rock: a rock face
  ore: a seam of ore
  summit: the summit
  falls: the falls
  shore: the shore
  great_tree: the great tree
  stones: the stones
  ruin: the ruin
  meadow: the meadow
  woods: the woods
  heights: the heights
  waterside: the waterside
  village: the village
  pen: the goats' pen

loading:
  finding: Finding the way
  waking: Waking the village
  raising: Raising the hills
  founding: Founding the village

menu:
  begin: Begin
  continue: Continue
  new_valley: New valley
  next_valley: Next valley
  rider: Rider
  training: Training
  history: History
  pages: Bike and pad
  settings: Settings
  quit: Quit
  valley: {one: "Valley {seed}, home to {n} villager", other: "Valley {seed}, home to {n} villagers"}
  paused: Paused
  ride_on: Ride on
  end_ride: End the ride
  summary: Your ride
  finish: Finish
  no_bike: Waiting for the bike
  no_pad: The pad is gone. Connect it again, or press a key

# Why the load is off.
eased:
  asked: Eased off
  pulse_high: Your pulse reached {limit}. Let it fall to {safe}
  pulse_fell: Eased off for your pulse
  pulse_lost: Your pulse is lost, so its limit cannot be kept
  console: Stopped from the console
  zone_lost: Your pulse is lost, so its zone cannot be held

calibration:
  title: Find your level
  notice: >-
    This short test fits the hills to your legs. The pedals get a little heavier each minute. Press gear down once talking is hard; slowing down ends it too.
    Stop at once if you feel dizzy, sick, or pain in your chest. If you have a heart or lung condition,
    are pregnant or feel unwell, ask a doctor first.
  decline: Not now
  accept: I have read this. Begin
  found: Your level is {watts} W. The hills now suit you
  too_short: That was too short to find your level. Try it another day

kiosk:
  invitation: Pedal to help build the village
  today: Today
  ever: In all
  contribution: {one: "{n} rider, {distance}", other: "{n} riders, {distance}"}
  no_pad: No pad is connected.
  pad_asleep: The pad is asleep, so the pedals stay light. Wake it to feel the hills
  bike_lost: The game has lost touch with the bike. If the pedals stay heavy, stop and rest. The ride goes on if it is back soon.
  notice_title: Before you ride
  notice: Ride at your own pace. Stop at once if you feel dizzy, unwell or in pain. Do not ride if a doctor has told you not to exercise.
  starts_in: Keep pedalling to start in {n}
  welcome: Just pedal. The bike finds its own way
  ease_off: This makes the pedals light at any time
  thanks: Thank you for riding
  left_behind: Your {building} stays in the valley for everyone.
  pedalled: Pedalled
  distance: Distance
  energy: Energy given
  ends_in: Pedal to go on, or the ride ends in {n}
  fault: The kiosk cannot start
  tries_again: It starts by itself once this is mended

inspector:
  villager: "{name}, job {job}"
  goat: Goat {n}
  needs: Energy {energy}, satiety {satiety}
  symbols: "Symbols: {symbols}"
  rule: "{n}. {name}"
  fired: fired
  who: Who
  overlay: Overlay

operator:
  title: Operator
  about: This menu closes by itself after two minutes.
  notice: Safety notice
  language: Language
  as_set: As in the settings
  type: Type one
  folder: Files in {folder} are listed here.

study:
  begin: Pedal to begin
  choose: Choose
  answer: Answer
  pulse: pulse
  no_pulse: Waiting for your pulse. Check the strap
  over: That is all. Thank you
  stopped: Your pulse reached the limit for this study. Keep the pedals turning gently, and tell the experimenter.

damage:
  title: The saved villages are damaged
  note: The damaged file has been set aside. A backup has everything up to the time shown.
  restore: Use the backup
  afresh: Start afresh
  no_backup: The saved villages were damaged, and have been set aside. There was no backup

warning:
  rules: "The old rules stay in force. {fault}"
  not_saved: This ride cannot be saved just now
  disk_full: The disk is full. Free some space, and this ride will be saved
  disk_nearly_full: The disk is nearly full
  not_kept: The disk is full, so your village could not be opened and this ride is not kept
  not_exported: The last ride could not be exported
  not_backed_up: No backup could be made
  plan_ended: Your training has ended, since it does not suit this bike or your limits

# The next thing worth doing.
goal:
  find: Find {place}
  build: "Build: {building}"
  forest: Find work in the forest
  request: "{name} has a request"
  explore: "Explore: something lies ahead"
  ride_to: Ride to {place}
  race_start: Ride to the start of the race to {place}
  race_ghost: Race your ghost to {place}
  sow: Sow wildflowers at {place}
  curio: Something glints near {place}

# What the action button would do, or why it would not.
prompt:
  plan: "Plan here: {building}"
  no_blueprint: You have no blueprint for working this yet
  look_in: "Look in: {building}"
  look_at: "Look at: {building}"
  open: "Open again: {building}"
  close: "Close for now: {building}"
  talk: Talk to {name}
  hear: Hear {name}'s request
  woodcutter: Send a woodcutter
  send: Send {name} to chop here
  move: Move {name} to this forest
  no_villagers: Nobody lives in the village yet
  more_energy: Pedal for {n} more energy

speech:
  line: "{name}: {words}"
  worker: "{name}, {job}"
  greeting: Good day!
  thanks: Thank you!
  paid: "{words} +{n} energy"
  # These stand in a villager's remark for a good or a building that they have not chosen.
  any_good: goods
  any_building: village

news:
  on_the_way: "{name} is on the way"
  finished: "{building} finished"
  moved_in: "{name} has moved in"
  moved_out: "{name} has moved out"
  found: You found {place}
  curio: "A curio: {name}"
  sown: {one: "{place} has its first wildflowers", other: "{place} has {n} drifts of your wildflowers"}
  blueprint: "New blueprint: {building}"
  taken_down: "{building} taken down"
  taken_back: "{building} taken back"
  put_back: "{building} put back"
  keepsake: Your pedalling has raised this {building}
  rules_changed: The new rules are in force
  workout_done: "Workout done: {name}"
  race_best: A new best to {place}, by {seconds} s
  race_behind: Your ghost was {seconds} s quicker
  race_lost: Out of time. {name} will give you longer next time

quest:
  gather: Gather {goods}
  collect: Collect {things}
  race: Race to {place}
  climb: Climb to {place}
  heist: Win back {prize}

heist:
  find_key: Find the key to the goats' pen
  to_gate: Ride up to the gate
  snatch: Snatch {prize}
  ride_home: Ride home with {prize}!
  got_key: You have the key
  got_cloak: The cloak hides you for a while
  got_prize: You have it! Ride for home
  gate_opens: The gate swings open
  caught: Butted! You dropped it. Turn back and pick it up

# Placing a building, or taking one down.
ghost:
  take_down: Take down
  take_down_this: "Take down: {building}"
  taking_down: taking down
  fits: A good place
  more_goods: and {n} more goods
  point: Point at something to take down
  refund: All its goods come back
  refund_of: "{building}: all its goods come back"
  not_made: No one makes {good} yet
  waits: It will wait for {n} {good}
  last_home: No one would be left to build
  only_way: This is the only way to someone, or to something built
  nothing_to_undo: Nothing has been placed on this ride

# Why a building cannot stand somewhere.
refusals:
  in_water: This is in the water
  too_steep: The ground is too steep
  occupied: Something stands here
  door_blocked: A door would be blocked
  on_node: This spot must stay open
  needs_water: A bridge must cross water
  needs_banks: Both ends must rest on level banks
  encloses: This would wall some ground in
  needs_cliff: Stairs are for a steep slope
  needs_landing: One end must rest on open ground
  needs_rock: This must stand by a rock face
  needs_ore: This must stand by a seam of ore
  needs_shore: This must stand by the water
  needs_host: Point at a house that can take this

# What a building would give.
effect:
  with_room: {one: "{effects}: room for {n} more villager", other: "{effects}: room for {n} more villagers"}
  adds: +{n} {need}
  makes: makes {goods} from {sources}
  gives: gives {goods}
  stores: stores {n} kinds of goods
  holds: holds {n} {goods}
  road: easier to ride, and quicker to walk
  bridge: a way across water
  stairs: a way up a steep slope
  terrace: flat ground to ride or build on
  none: a fine sight

# What the rider sees on looking into a building.
look:
  line: "{building}: {facts}"
  pile: Pile of goods
  built: "{n}% built"
  needs: needs {n} {good}
  needs_unmade: needs {n} {good} that no one makes
  home_of: home of {names}
  empty: empty until the village has more {need}
  closed: closed
  full: full
  out_of: out of {good}
  no_hands: no hand can be spared
  worked_by: worked by {names}
  stock_of: "{n} of {room} {good}"
  stock: "{n} {good}"

units:
  metres: m
  kilometres: km
  feet: ft
  miles: mi
  kmh: km/h
  mph: mph
  kilograms: kg
  pounds: lb
  watts: W
  kilojoules: kJ
  kilocalories: kcal
  years: years
  rpm: rpm
  bpm: bpm
  percent: "{n}%"
  thousands: "{n}k"
  minutes_seconds: "{minutes}:{seconds}"
  hours_minutes: "{hours} h {minutes}"
  date: "{day} {month}"
  date_time: "{date}, {hours}:{minutes}"

# Round the edge of the screen, while riding. There is little room for each.
hud:
  watts: watts
  estimated_watts: estimated W
  about: ~{n}
  gear: gear of {n}
  energy: energy
  out_of: "{n} / {all}"
  quest_for: for {name}
  next_request: Next request after {n} more energy
  key: Key
  hidden: Hidden {n} s
  prize: Prize

effort:
  still: Resting
  pedalling: Pedalling
  easy: Easy
  in_zone: In your zone
  hard: Hard

map:
  north: N
  forest: Forest
  worked: Worked
  rock: Rock
  ore: Ore
  goats: Goats
  mood: Mood
  room: Room for {n}
  needed: needed
  at_work: At work

# What a button does, beside its picture.
hint:
  move: Move
  choose: Choose
  change: Change
  clear: Clear
  back: Back
  turn: Turn
  place: Place
  undo: Undo
  undo_this: Undo {what}
  close_map: Close the map
  resume: Take up the load again

summary:
  distance: distance
  in_all: in all
  pedalling: pedalling
  climbed: climbed
  average: average
  work: work
  calories: burned
  in_zone: in your zone
  week: "{n} of your {aim} minutes this week"
  week_done: "{n} minutes this week: you have reached your aim"
  bests: {one: A new best!, other: New bests!}
  estimated: estimated
  up_to: up to {figure}
  hills: hills of {height}
  no_chart: Ride a little longer for a chart

# All but the first three stand under their number, {n}.
gains:
  title: The village gained
  blueprints: New to build
  energy: energy
  goods: {one: good, other: goods}
  built: {one: building, other: buildings}
  arrived: {one: villager, other: villagers}
  found: {one: place, other: places}
  curios: {one: curio, other: curios}

controls:
  ease_off: Ease off
  action: Action and choose
  cancel: Cancel and back
  pause: Pause
  gear_up: Gear up
  gear_down: Gear down
  build: Build
  map: Map
  undo: Undo
  forward: Forward
  brake: Brake
  left: Steer left
  right: Steer right
  next: Next
  previous: Previous
  pitch_up: Camera up
  pitch_down: Camera down
  screenshot: Screenshot
  inspect: Inspect the rules
  quit: Quit

# Add a line for any key or button, under the name that the Buttons page shows in English.
keys:
  Escape: Esc
  Left stick click: LS click
  Right stick click: RS click

# On several pages.
page:
  "on": "On"
  "off": "Off"
  none: None
  reset: Put them all back
  not_remembered: "This holds for now, but cannot be remembered: {cause}."
  sentence: "{text}."
  sentences: "{first} {second}"

settings:
  large_text: Large text
  large_text_about: Makes the words, figures and icons a quarter larger.
  units: Units
  units_about: Kilometres, metres and kilograms, or miles, feet and pounds.
  hide_figures: Hide the figures
  hide_figures_about: No watts, cadence, pulse or speed while you ride. They are still recorded.
  hide_trail: Hide the trail
  hide_trail_about: No arrows on the ground. The pointer leads straight to the goal, and you find the way.
  reduced_motion: Reduced motion
  reduced_motion_about: A calmer camera, a map that keeps north up, and less that sways or flies past.
  fullscreen: Full screen
  fullscreen_about: Fills the display, in place of a window.
  quality: Picture quality
  quality_about: Lower runs more smoothly. Automatic steps down when the picture is slow.
  volume: Volume
  volume_about: Of everything that you hear.
  music: Music
  music_about: How loud it is beside the sounds of the valley.
  rumble: Rumble
  rumble_about: How hard the pad shakes on rough ground and bumps.
  auto_steer: Auto-steer
  auto_steer_about: The game steers to the next goal while the stick rests.
  reset_about: Forgets what was chosen on this page.
  were_reset: The settings are as they were at first.

choices:
  metric: Metric
  imperial: Imperial
  auto: Automatic
  low: Low
  medium: Medium
  high: High

# The page "Bike and pad".
bike:
  bike: Bike
  built_in: Built-in bike
  sensors: Straps and sensors
  buttons: Buttons
  watts: Watts
  watts_measured: As the bike says
  watts_estimated: Estimated
  watts_fixed: The settings file has this bike's watts estimated.
  watts_now_estimated: Watts are now estimated from the cadence and the load. Use this if the bike's own are far out.
  top_level: Top level
  top_level_about: No hill takes the bike past this. Choose one that you could pedal for a minute, and raise it a little at a time.
  top_level_fixed: The settings file allows no more than level {n}.
  level: Level {n}
  level_of: "{n} of {all}"
  looking: Looking for a bike
  real_in_reach: Built-in bike; a real one is in reach
  waiting: Waiting for {bike}
  ready: "{bike} is ready"
  built_in_about: Holding forward pedals the built-in bike.
  by_watts: "{readings}. The game sets its watts."
  by_level: "{readings}. The game sets its level."
  by_hand: "{readings}. The game cannot set its load, so turn the knob yourself."
  no_cadence: "{readings}. It gives no cadence, so its load stays at the minimum until you pair a cadence sensor."

# Choosing a bike or a sensor. {address} is the end of a Bluetooth address.
devices:
  choose_bike: Choose a bike
  in_use: In use
  bluetooth: Bluetooth {address}
  sensor: Sensor {address}
  no_hardware: No hardware
  say_which: Say which bike
  which: Which bike is it?
  which_about: No load is sent until the bike answers as it should.
  forget: Forget {bike}
  forgotten: Next time, the game looks for a bike afresh.
  pinned: The settings or a flag name the bike. This one is remembered for when they say auto.
  looking: Looking. {advice}
  wake_bike: Plug the bike in or switch it on, and pedal to wake it.
  wake_sensor: Put the strap on, or turn the pedals to wake a sensor.
  unusable: "{device} cannot be used: {cause}."
  pair: Pair {address}
  paired: Paired, {readings}
  paired_waiting: Paired, waiting
  unpaired: "{device} is no longer paired."

buttons:
  about: "{device}: choose a line, then press what you want for it."
  listening: Press a button or push a stick. To leave it as it is, wait {n} s.
  exchanged: "{control} and {other} have changed places."
  vital: That is the only one for {control}, which must keep one. Give that another first.
  left_without: "{control} now has none."
  were_reset: The buttons are as they were at first.
  one_hand: One hand
  one_hand_about: Puts all that a ride needs on one side of the pad.
  left_hand: Left hand only
  left_hand_about: The left stick steers. D-pad right acts, left eases off, up builds and down is next. The left shoulder and trigger change gear.
  right_hand: Right hand only
  right_hand_about: The right stick steers. The bottom button acts, the left eases off, the top builds and the right is next. The right shoulder and trigger change gear.
  one_hand_set: The buttons are now all under one hand. Pause also goes back.

riders:
  title: Who is riding?
  about: Each rider has their own valleys, figures and history.
  guest: Guest
  guest_about: Anyone can ride as the guest, with nothing to set up.
  riding: Riding
  new: New rider
  welcome: Welcome, {name}. Each of these can wait, so go back to ride whenever you like.
  figures: Figures and limits
  delete: Delete a rider
  delete_which: You will be asked again before anything is deleted.
  delete_ask: Delete {name}?
  delete_about: Their valleys, rides and figures go, from the backups too. This cannot be undone.
  keep: Keep them
  delete_for_good: Delete for good
  deleted: "{name} has been deleted."

typing:
  # The keyboards, with spaces between them. Each shows up to 40 letters.
  alphabets: "ABCDEFGHIJKLMNOPQRSTUVWXYZ-'.& ÁÀÂÄÅÃÆÇČÐÉÈÊËĞÍÎÏŁÑÓÔÖÕØŒŘŠŞßÚÙÛÜÝÞŽŻĄĘ 1234567890"
  about: Steer to a letter, and choose it.
  shift: Shift
  space: Space
  erase: Erase
  done: Done
  empty: Type a name first.
  taken: The name {name} is taken. Try another.

profile:
  about: Changes are kept at once. The gear buttons turn a figure five steps.
  guest_about: The guest's figures last until the game is closed.
  name: Name
  unknown: Not set
  usual: Automatic, {figure}
  capped: The settings file holds everyone to {figure}.
  weight: Weight
  weight_about: For calories. The gear buttons turn a figure five steps.
  age: Age
  age_about: For pulse zones.
  level: Level
  level_about: The watts that you could hold for an hour. If you do not know, choose "Find your level" under Training.
  ceiling: Most load
  ceiling_about: No hill or workout takes the pedals past this.
  floor: Least load
  floor_about: Downhill, the pedals get no lighter than this.
  pulse_limit: Pulse limit
  pulse_limit_about: The load drops when your pulse reaches this. It needs a strap, or a bike that reads your pulse.
  resting: Resting pulse
  resting_about: Makes your pulse zones truer.
  by_pulse: Judge effort by pulse
  by_pulse_about: Your zone then follows your pulse, and not your watts.
  needs_age: Set your age first.

training:
  chosen: Chosen
  free: Ride freely
  free_about: The hills and your gears set the load.
  workouts: Workouts
  workouts_about: A workout sets the load while you play. The gear buttons make it easier or harder.
  zone: Hold a pulse
  zone_about: The load rises and falls to keep your pulse in a zone.
  zone_no_pulse: There is no load until there is a pulse. Pair a strap under "Bike and pad".
  zone_needs_age: Set your age, since the zones follow from it.
  zone_too_high: This zone reaches your pulse limit of {limit}.
  calibrate_about: A gentle test of about ten minutes, after which the hills and workouts suit you. It begins as you ride on.
  needs_bike: A level can be found only on a real bike.
  by_hand: The game cannot set this bike's load, so it cannot find your level.
  races: Race your ghost
  races_about: Ride one of your best races again. The pointer leads you to its start.
  no_races: When you have run a villager's race, your best is kept here to ride again.
  call_off: Choose it again to call it off.

zones:
  light: Light
  moderate: Moderate
  vigorous: Vigorous

workouts:
  peak: at most
  capped: Your most load holds it to {figure}.
  no_level: Gentle, until your level is known.
  own: "Your own .zwo, .erg and .mrc files go in {folder}"
  unusable: This file cannot be used.

# A workout, a pulse zone or a calibration, while riding.
coach:
  free: Free
  max: All out
  steady: Steady
  cadence: Aim for {n} rpm
  next: Then {load} for {time}
  last_step: The last step
  left: "{time} left"
  automatic: automatic
  zone: "{low}–{high} bpm"
  below: Below the zone
  within: In the zone
  above: Above the zone
  no_pulse: No pulse
  calibrating: Finding your level, step {n}
  enough: Press to finish, once talking is hard
  at_ceiling: Gear down to finish, or gear up for a harder step
  waits: The clock waits for you to pedal
  waits_for_pulse: Waiting for your pulse

race:
  ahead: You lead by {distance}
  behind: "{distance} behind"
  level: Neck and neck
  clock: "{time}, against {best}"

curios:
  title: Curios
  about: What you have picked up in this valley.
  found: found
  next: The next one
  next_about: Keep pedalling, and something will glint near {place}.

history:
  title: "History: {name}"
  none_counted: Rides count here once you ride them yourself, on a real bike.
  week: This week
  week_about: Minutes of pedalling in each week from Monday, against an aim of {n}.
  week_left: {one: "{n} minute to go this week", other: "{n} minutes to go this week"}
  week_done: You have reached this week's aim
  minutes: minutes
  ride_count: {one: ride, other: rides}
  rides: Latest rides
  rides_about: A hollow bar is a ride that does not count, such as one on the built-in bike.
  ride_minutes: Minutes of each ride
  no_rides: Your rides will show here.
  free_ride: A free ride.
  planned_ride: "{plan}."
  interrupted: It has no proper end.
  not_counted: It does not count toward the weeks or the bests.
  zones: Time in zone
  zones_about: How hard you rode in the last {n} weeks, against your own level.
  zone_this_week: this week
  no_zones: Find your level under Training, and your time at each effort will show here.
  bests: Personal bests
  bests_about: Each is from a single ride.
  no_bests: Your first ride on a real bike sets them.
  all_time: All time
  all_time_about: Every ride that counts, added up.

plans:
  pulse_zone: Holding a pulse
  calibration: Finding your level

feats:
  time: time
  distance: distance
  climb: climb
  work: work
  power_1min: 1-minute power
  power_5min: 5-minute power
  power_20min: 20-minute power

months: {january: Jan, february: Feb, march: Mar, april: Apr, may: May, june: Jun, july: Jul, august: Aug, september: Sep, october: Oct, november: Nov, december: Dec}
