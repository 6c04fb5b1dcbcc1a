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
  climb: the climb
  sprint: the sprint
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
  today: Today's ride
  to_menu: Start menu
  lands: Your towns
  new_valley: New valley
  new_valley_about: Starts another town. This one is kept, and you can come back to it.
  travel: Ride to {land}
  follow: Follow the settlers to {land}
  next_valley: Next valley
  rider: Rider
  training: Training
  history: History
  pages: Bike and pad
  settings: Settings
  quit: Quit
  appliance: Appliance
  switch_off: Switch off
  town: Town name
  valley: {one: "{town} in valley {seed}, home to {n} villager", other: "{town} in valley {seed}, home to {n} villagers"}
  paused: Paused
  ride_on: Ride on
  end_ride: End the ride
  no_plans: Turn down the plans
  give_up_road: Give up the road
  leave_cart: Leave the cart
  summary: Your ride
  finish: Finish
  no_bike: Waiting for the bike
  no_pad: The pad is gone. Connect it again, or press a key
  stalled: The picture froze and no button could be read, so the pedals went light
  asleep: The computer is going to sleep

# Why the load is off.
eased:
  asked: Eased off
  pulse_high: Your pulse reached {limit}. Let it fall to {safe}
  pulse_fell: Eased off for your pulse
  pulse_lost: Your pulse is lost, so its limit cannot be kept. Check the strap
  no_pulse: Your pulse limit needs a pulse. Put on a strap, or hold the grips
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
  at_least: Your ceiling ended the test. Your level is at least {watts} W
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
  slow_down: Slowing down lightens the pedals
  thanks: Thank you for riding
  left_behind: Your {building} stays in the valley for everyone.
  pedalled: Pedalled
  distance: Distance
  energy: Energy given
  ends_in: Pedal to go on, or the ride ends in {n}
  climbed: Climbed
  figure: "{name}: {value}"   # a line of the text in the code that visitors scan
  scan: Scan to take your figures home
  best_climbs: Today's best climbs
  most_climbed: Most climbed
  second: Second
  third: Third
  at: at {time}
  fault: The kiosk cannot start
  tries_again: It starts by itself once this is mended

inspector:
  villager: "{name}, job {job}"
  goat: Goat {n}
  needs: Energy {energy}, satiety {satiety}
  symbols: "Symbols: {symbols}"
  rule: "{n}. {name}"
  rules: Rules {first} to {last}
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
  folder_on_drive: Files in the folder {folder} of the PEDALVALE drive are listed here.
  venue: Venue's name
  venue_about: It shows between rides, and in the code that visitors scan.

visitors:
  title: Visitors
  about: A visit counts in the hour in which it began.
  count: {one: visitor, other: visitors}
  minutes: minutes pedalled
  today: Today
  today_about: Visitors in each hour
  by_day: By day
  by_day_about: Visitors on each of the last {n} days
  minutes_by_day: Minutes by day
  minutes_by_day_about: Minutes pedalled on each of the last {n} days
  by_hour: By hour
  by_hour_about: Visitors in each hour, over the last {n} days
  minutes_by_hour: Minutes by hour
  minutes_by_hour_about: Minutes pedalled in each hour, over the last {n} days

hours:
  title: Opening hours
  about: The screen is dark outside these hours. The operator's code still opens this menu.
  day_about: Hours that end before they begin run past midnight.
  always: Always open
  by_day: They vary by day
  open: Open
  closed: Closed
  all_day: All day
  some: For some hours
  from: From
  to: Until
  span: "{from} to {to}"
  every_day: Use these hours every day
  never: The kiosk has to open on at least one day.

days: {monday: Monday, tuesday: Tuesday, wednesday: Wednesday, thursday: Thursday, friday: Friday, saturday: Saturday, sunday: Sunday}

code:
  title: Operator's code
  about: These buttons open the operator's menu between rides.
  fixed: The settings file sets the code, so change it there.
  now: "The code is {code}."
  write_down: Write it down.
  press: Press any {n} buttons, one after another. To keep the old code, press nothing for a while.
  again: Now press the same buttons again.
  differ: The two tries were not the same.
  too_easy: Use at least {n} different buttons, or visitors will press it by chance.
  unchanged: The code is not changed.
  first: "The operator's menu opens to {code}. Write that down, since it will not be shown again."

setup:
  welcome: Welcome to Pedalvale
  or_keys: A keyboard works too. Press any key.
  title: Where does this bike stand?
  home_about: Each rider has a name, a village, limits and a history of their own.
  kiosk_about: Anyone can ride, and all build one village. The settings are behind a code.
  home_title: Set up for a home
  kiosk_title: Set up a kiosk
  about: Go down the list, and then choose Finish. You can change all of this later.
  finish: Finish
  no_bike: No bike has answered yet. Switch it on and choose it first, or choose it later under Bike and pad.

appliance:
  version: This is version {version}.
  use: Used as
  home: At home
  kiosk: In a public place
  make_kiosk: Make it a kiosk
  make_kiosk_about: Anyone can then ride, and this menu goes behind a code, which the screen shows for two minutes. Write it down. Every rider and ride is kept.
  make_home: Use it at home
  make_home_about: Anyone at the pad can then change the settings, and the kiosk's limits no longer hold. The visitors' village is kept.
  sound: Sound output
  sound_about: The game starts again when you choose one, so that you can hear it.
  sound_chosen: "The sound now goes to {output}."
  no_sound: This computer has no sound output that the game can use.
  restart: Restart
  passed_over: "A file is not used. {cause}"
  failed_update: The update to {version} did not start, so the earlier system is running.
  fault: The game cannot start
  fault_press: Press any button for the menu. The game keeps trying by itself.
  fault_code: The operator's code opens the menu. The game keeps trying by itself.
  try_again: Try again

unsaved:
  title: {one: A ride is not stored, other: "{n} rides are not stored"}
  about: The disk is full or failing, and switching off loses what it would not take. A backup on a USB stick keeps that too.
  use_menu: {one: "A ride is not stored. Switch off from the menu, to keep it", other: "{n} rides are not stored. Switch off from the menu, to keep them"}
  back_up: Back up, and then go on
  give_up: {one: "Go on, and lose the ride", other: "Go on, and lose {n} rides"}

pairing:
  title: Wireless pad
  how: Hold the pad's pairing button until its light flashes quickly.
  unasked: Switch on a game pad, or plug one in. To pair a new wireless pad, hold its pairing button until its light flashes quickly.
  look_again: Look again
  pair: Pair it
  paired: Paired
  done: "{pad} is paired."
  forget: Forget this pad
  forget_about: It will not connect until it is paired again. Make sure that you have another pad.
  forgotten: "{pad} is forgotten."

clock:
  zone: Time zone
  zone_about: Choose a city that keeps the same time as you.
  zone_chosen: The time zone is set. Check the clock too.
  title: Clock
  about: The clock dates the rides, and keeps a kiosk's opening hours.
  with_year: "{time}, {year}"
  year: Year
  month: Month
  day: Day
  hour: Hour
  minute: Minute
  set: Set the clock
  is_set: The clock is set.

loaded:
  title: Language and loaded files
  about: Choose the language, or remove what was loaded from a USB stick.
  languages_about: To add a language, load it from a USB stick.
  rules: Villagers' rules
  settings: Settings file from a backup
  remove: Remove
  remove_about: This removes the appliance's copy. Nothing on a USB stick is touched.
  removed: It is removed.

stick:
  title: USB stick
  about: Plug in a stick, and choose what to do. Nothing on it is used until you ask.
  none: No USB stick is plugged in. If you have just plugged one in, wait a moment and try again.
  which: Which stick?
  gigabytes: "{n} GB"
  files: {one: "{n} file", other: "{n} files"}
  whole: The whole stick
  no_files: "The stick has no file that ends in any of these: {endings}."
  first_only: Only the first {n} are listed. If yours is missing, move it to the top of the stick.
  leave_in: Leave the stick in until this is done.
  copying: File {n} of {all}. Go back to stop
  stopped: You stopped it.
  take_out: You can take the stick out.
  saved: It is saved on the stick as {file}.
  refused: {one: "{n} file could not be used. Move to it to see why.", other: "{n} files could not be used. Move to each to see why."}
  remarks: {one: "There is {n} note below.", other: "There are {n} notes below."}
  more_faults: {one: "There is {n} more fault.", other: "There are {n} more faults."}
  back_up: Back up
  back_up_about: Copies the riders, villages, rides, settings and loaded files to the stick. That is enough to set up a new appliance. Anyone who has the stick can read it.
  backed_up: The backup is on the stick, as {file}.
  music_left_out: Some of the music is not.
  restore: Restore a backup
  restore_about: Brings back the riders, villages, rides and settings from a backup on a USB stick.
  restore_warning: The riders, villages and rides on this appliance will be replaced by those in {file}. Back up first if you want to keep them.
  restore_it: Restore it
  restoring: Restoring the backup
  restored: "{file} is restored."
  own_settings: This appliance has a settings file already, so the backup's is not used. Check your limits.
  export: Export rides
  export_about: Writes a file for each ride on a real bike, which training sites can read.
  exported: {one: "{n} ride is written to the folder {folder}.", other: "{n} rides are written to the folder {folder}."}
  exported_before: {one: "{n} was there already.", other: "{n} were there already."}
  visitors: Export the visitors' figures
  visitors_about: Writes a table for a spreadsheet, with the visitors and their minutes in each hour.
  workouts: Load workouts
  workouts_about: Copies the workouts and courses in a folder of the stick.
  workouts_loaded: {one: "{n} workout is loaded.", other: "{n} workouts are loaded."}
  rules: Load rules
  rules_about: Replaces the rules that the villagers live by. The file is checked first.
  rules_loaded: The villagers now follow {file}.
  music: Load music
  music_about: Copies the music in a folder of the stick, and plays that in place of the game's own.
  music_loaded: {one: "{n} track is loaded.", other: "{n} tracks are loaded."}
  language: Load a language
  language_about: Takes the text on the screen from a words file. The file is checked first.
  language_loaded: The text now comes from {file}.
  report: Save a report for support
  report_about: Writes the version, the devices, the settings and the log to a text file that you can send to someone who helps you.
  update: Install an update
  update_about: This is version {version}. An update keeps all your data.
  no_update: The stick has no update. Put the file that ends in .update at the top of the stick, and keep its name.
  update_warning: Installing {version} takes some minutes, and the computer then restarts. If the new version does not start, this one comes back.
  install: Install it
  installing: Installing
  installed: Version {version} is installed.

study:
  begin: Pedal to begin
  choose: Choose
  answer: Answer
  skip: Skip
  rest: Rest
  page_next: Next
  page_finish: Finish
  page_unanswered: Some questions have no answer. Answer them, or press again to leave them out.
  page_line: Touch the line to mark your answer.
  page_clear: Clear
  page_saved: Your answers are saved.
  page_saving: Saving…
  page_offline: There is no connection. Your answers are kept on this device, and will be sent when it is back.
  page_done: That is all. Thank you. Please hand this back.
  page_no_link: This link does not lead to a questionnaire. Please ask the experimenter.
  pulse: pulse
  no_pulse: Waiting for your pulse. Check the strap
  pulse_high: Rest until your pulse has come down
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
  files_left: "Files that may still hold their data: {n}. The first is {first}"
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
  see_site: See the {building} going up
  curio: Something glints near {place}
  open: Open the new {building}
  hitch: Fetch a cart of {good}
  deliver: Haul the cart to the {building}
  festival: "Ride home for a festival: {name}"
  green: green

# What the action button would do, or why it would not.
prompt:
  plan: "Plan here: {building}"
  no_blueprint: You have no blueprint for working this yet
  look_in: "Look in: {building}"
  look_at: "Look at: {building}"
  open: "Open again: {building}"
  close: "Close for now: {building}"
  hitch: "Hitch a cart: {goods}"
  finish_road: End the road here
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
  settled: We managed after all, the slow way.
  paid: "{words} +{n} energy"
  # These stand in a villager's remark for a good or a building that they have not chosen.
  any_good: goods
  any_rider: friend
  any_building: village

story:
  built: "A gift from {name}: {building}"
  festival_called: That is your week's aim! Everyone is making for the square.
  festival: "Your festival: {name}"
  any_climb: that hill
  settlers: "Settlers: They have left for {land}"
  kit: "From the cycle shop: {gift}"
  museum: The town has built a museum for your curios
  work_begun: "A great work: {work}"
  wheeled: The villagers have wheeled a cart to the {work}, the slow way.
  stage: "{work}: {stage} finished"
  opens_road: "{work} finished: A new road opens next ride"
  opens_ride: "{work} finished: A new ride, {shape}"

# What the summary gives the rider to look forward to.
prospect:
  minutes: {one: "{what}, in {n} minute of riding", other: "{what}, in {n} minutes of riding"}
  next_ride: "{what}, on your next ride"
  rank: "The next rank is {rank}, after {n} more renown"
  blueprint: "A blueprint: {building}"
  chapter: More from {name}
  stage: "{work}: {stage}"

surprises:
  blueprint: A new request
  chapter: Someone new
  land: A new land
  kit: A gift from the cycle shop
  great_work: A great work
  festival: Next week's festival

landscapes:
  valley: the valley
  coast: the coast
  highlands: the highlands

journal:
  title: Journal
  about: Your town, as each ride left it.
  ride: After ride {n}
  renown: renown

kit:
  title: Your kit
  about: What the cycle shop has given you. None of it changes your speed or your load.
  gifts: {one: gift, other: gifts}
  plain: The old one

slots:
  bike: Bike
  jersey: Jersey
  bell: Bell
  cart: Cart

people:
  title: People
  about: Those whose stories you have heard. Others will move in as you ride.
  met: met
  who: "{name}, {title}"
  chapter: Chapter {n}
  more: There is more to come.
  ended: Their story is told.

news:
  on_the_way: "{name} is on the way"
  finished: "{building} finished"
  moved_in: "{name} has moved in"
  moved_out: "{name} has moved out"
  found: You found {place}
  curio: "A curio: {name}"
  site_chosen: The builders have marked out a new {building}
  site_renown: "{building} marked out: {n} renown"
  opened: The new {building} is open!
  quarter: People are calling it {name}
  rank: "A new rank: {rank}"
  rank_brings: "A new rank: {rank}. It brings {things}"
  hitched: Hauling {goods}. That adds {n}% to the load
  hauled: You have brought {goods}
  cart_left: You have left the cart
  road_laid: Your road is laid. The villagers will be quicker on it
  road_taken_up: The road is taken up
  gift: "{name} hands you something: +{n} energy"
  ride_done: That was the ride. Well done
  blueprint: "New blueprint: {building}"
  taken_down: "{building} taken down"
  taken_back: "{building} taken back"
  put_back: "{building} put back"
  keepsake: Your pedalling has raised this {building}
  rules_changed: The new rules are in force
  workout_done: "Workout done: {name}"
  race_best: A new best to {place}, by {seconds} s
  race_behind: Your ghost was {seconds} s quicker
  race_lost: Beaten, this time. {name} will think of something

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
  got_prize: You have it! Ride hard for home
  gate_opens: The gate swings open
  caught: Butted! The goats have it back. They will tire of it

# Placing a building, or taking one down.
ghost:
  take_down: Take down
  take_down_this: "Take down: {building}"
  taking_down: taking down
  fits: It fits here
  more_goods: and {n} more goods
  point: Point at something to take down
  refund: All its goods come back
  refund_of: "{building}: all its goods come back"
  not_made: No one makes {good} yet
  waits: It will wait for {n} {good}
  belongs: That belongs to someone
  last_home: No one would be left to build
  only_way: This is the only way to someone, or to something built
  nothing_to_undo: Nothing has been placed on this ride
  ride_road: The way that you ride from here becomes a road, on which villagers are quicker
  ridden_road: your road
  take_up_road: The road goes back to grass
  no_road: There was no new road to lay there
  shutter: A closed workshop uses no goods, and frees its hands
  point_at_workshop: Point at a shop or a workshop

town:
  # A suggested name is one of the starts and one of the ends.
  name_starts: Wobble Crank Spoke Saddle Bell Amble Tandem Puff Pedal Sprocket Trundle Chain Dawdle
  name_ends: ton ford wick bury by ham bridge stow
  naming: Name your town
  about: It is called {name} on its signs and on the map.
  more_names: Other names
  type_a_name: Type a name
  before: Before
  after: Now
  gain: +{n}
  renown: renown
  gives: +{n} {need}
  makes: Makes {good}
  next_rank: "{rank} at {n}"
  other_reasons: Other reasons
  unless_chosen: If you wait, the gold one is built
  cart_weight: Cart, +{n}% load
  cart_no_weight: Cart, no extra load
  laying: Laying a road

# What the building cursor can do besides building.
tools:
  ride_road: Ride a road
  shutter: Close or open

# The categories of blueprints.
groups:
  homes: homes
  stores: stores
  workshops: workshops
  fields: fields
  shops: shops
  amenities: amenities
  ways: ways
  tools: tools

# Why a building earns renown, or loses it.
renown:
  first: the first of its kind
  another: one more of its kind
  near_group: near {group}
  near_kind: near the {building}
  near_same: too like its neighbours
  pleases: good for {group}
  annoys: bad for {group}
  quarter: makes {name}

features:
  street: on a street
  square: by the square
  view: a view
  wind: in the wind
  water: by water
  woods: by the woods

# What a rank can bring.
boons:
  fences: garden fences
  handcarts: handcarts
  cobbles: cobbles
  lamps: street lamps
  wagon: a cart that holds twice as much
  avenues: avenues of trees
  bunting: bunting

# What the village is short of, why, and how to mend that.
shortage:
  title: Short of {good}
  unmade: No one makes it yet
  shut: Its workshops are closed
  starved: Its makers lack {good}
  short_handed: No hands can be spared
  outrun: It is used faster than it is made
  reopen: Open a workshop again
  haul: Haul a cart from the {building}
  haul_timber: Haul a cart from the forest
  build: "Build: {building}"
  more_hands: Build homes for more hands
  send_woodcutter: Send a woodcutter to a forest
  lay_road: Ride a road for its carriers
  close_a_user: Close a shop that uses {good}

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
  on_lane: This would stand in the road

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
  minutes: min
  rpm: rpm
  bpm: bpm
  percent: "{n}%"
  thousands: "{n}k"
  minutes_seconds: "{minutes}:{seconds}"
  hours_minutes: "{hours} h {minutes}"
  date: "{day} {month}"
  time_of_day: "{hours}:{minutes}"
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
  time_up: Nearly home

# Why the pedals are lighter than a workout or a gear asks.
held:
  ceiling: The load is held at your limit
  torque: The load is held for slow legs. Spin faster for more
  bike: The bike gives no more load
  top_level: The load is held at the top level

# A named climb or sprint.
segment:
  to_go: "{distance} to go"
  best: best {time}
  they_lead: "{n} s ahead"
  they_trail: "{n} s behind"
  level: beside you
  first: Your first time here
  equal: Equal to your best
  faster: A new best, by {seconds} s
  slower: "{seconds} s off your best"

# Under the name of a place that you have reached.
arrival:
  above: "{height} above the village"
  below: "{height} below the village"
  level: Level with the village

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
  climb: Climb
  sprint: Sprint
  mood: Mood
  room: Room for {n}
  needed: needed
  at_work: At work
  the_town: The town
  the_valley: The valley

# On the signposts and the banners along the lanes. A line has room for about 24 letters.
signs:
  village: Village
  arm: "{place}  {distance}"
  climb: "{length}, {gain} up"
  sprint: Sprint, {length}
  top: The top
  finish: Finish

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
  whole_town: Whole town
  close_up: Close up
  no_thanks: No thanks
  leave_cart: Leave it
  give_up_road: Give it up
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
  kept: on target
  cadence: cadence   # the mean
  target: target
  on_the_level: aim on the flat
  load: load set
  land: height
  times: Your times
  more_times: and {n} more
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
  working: Please wait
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
  hands_free: Hands free
  hands_free_about: The game steers, hears requests and builds. The stick takes over whenever you move it.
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
  load_by: Set the load by
  load_by_about: Change this if the pedals feel the same on every hill.
  load_by_auto: Whatever works
  load_by_watts: Watts
  load_by_levels: Levels
  load_by_slope: Slope
  load_by_fixed: The settings file says how the load is set.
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
  ask_port: Look for a bike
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

# Asked once, before anything is sent to a device that may not be the rider's.
offer:
  title: Is this your bike?
  bike: Yes, ride {bike}
  bike_about: The game will set its load, so be sure that it is not a neighbour's.
  port: Yes, on {port}
  port_about: The game sends a short question down this cable to see which bike it is.
  never: No, do not ask again
  never_about: You can still choose it under Bike and pad.
  not_now: Not now
  not_now_about: Ride without it for today.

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
  delete_about: Their valleys, rides and figures go, from the backups too, and so do their exports and screenshots. This cannot be undone.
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
  guest_about: Limits that lighten the ride are kept for the next guest. The rest last until the game is closed.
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
  cadence: Usual cadence
  weekly_aim: Weekly aim
  weekly_aim_about: Minutes of pedalling in a week. When you meet it, your town holds a festival. A week that you miss costs nothing.
  cadence_about: How fast you like to pedal. Faster legs than this make more watts in the same gear, and slower legs fewer.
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

# A ride with a length and a shape.
# Training plans, and getting fitter.
fitness:
  plans: Training plans
  plans_about: A plan chooses today's ride for some weeks. Ride on the days that suit you.
  needs_rider: A plan needs a rider with a name, since it follows your rides.
  place: Week {week}, ride {ride}
  finished: Plan finished
  progress: You have made {done} of its {all} rides.
  done_today: "That was today's ride. Next time: {ride}."
  eased: Welcome back. The plan has gone back a little, to ease you in.
  own_ride: The Start menu offers your plan's ride. You can ride this one instead, and it counts if it is long enough.
  week: Week {n}
  rides: {one: "{n} ride", other: "{n} rides"}
  stop: Stop the plan
  stop_about: Today's ride is then your own choice again.
  level: A new level?
  level_about: Your last weeks' rides suggest a level of {to} W, up from {from} W. Hills and workouts would get that much harder.
  level_and_ceiling: Your last weeks' rides suggest a level of {to} W, up from {from} W. Hills and workouts would get that much harder, and your ceiling would rise to {ceiling} W.
  keep_level: Keep my level
  take_level: Take {watts} W
  first_time: Your first time
  latest_time: Your latest, of {n}

shape:
  in_brief: "{n} min, {shape}"
  length: Length
  length_about: The ride is a loop that brings you home in this time, with a warm-up and a cool-down.
  minutes: "{n} min"
  shape: Shape
  go: Ride it
  go_about: The game changes gear for you as the ride goes on. Your own changes are added to that.
  about: A loop from home, which the Start menu offers first.

shapes:
  easy: easy
  steady: steady
  hills: hills
  intervals: intervals
  pyramid: pyramid
  waves: waves
  ascent: ascent

# The parts of such a ride. Its middle goes by the name of its shape.
phases:
  warm_up: Warm-up
  work: Effort
  rest: Rest
  cool_down: Cool-down

shapes_about:
  easy: A gentle spin on the most level lanes.
  steady: An even effort at which you can still talk.
  hills: The valley's climbs, at their full weight.
  intervals: Hard efforts uphill, with a rest after each.
  pyramid: Up by steps to one hard effort, and down by steps again.
  waves: An effort that swells and ebbs every few minutes, with no sudden change.
  ascent: A little harder all the time, with the hardest part last.

# Those who ride beside you.
company:
  own_best: Your best
  own_race: Your ghost
  pacer: Pacer at {n}%
  racer: Your rival

# Riding together. The riders' own names are never translated.
together:
  title: Ride together
  about: Ride in one valley with others on this network
  at_start: Host or join from the first menu, before you set off
  host: Host a ride
  host_about: Others on this network can ask to ride in your valley
  join: Join a ride
  hosting: 'You are hosting, and the others choose "Join a ride". Here now: {names}'
  listed_as: "Ride {number}: {town}"
  number: Ride {number}
  joined_town: "You are a guest in {town}. Here now: {names}"
  go: Go and ride
  end: Stop riding together
  partner: A villager rides along
  partner_about: While no one else rides with you, a villager does
  share_pulse: Share my pulse
  share_pulse_about: The other riders' computers get your pulse, and the host can record it. They never get your weight or age
  take_down: Guests may take down
  take_down_about: Guests can take down your buildings and roads, and close your workshops
  no_network: This computer is on no network
  looking: Looking for hosts on this network
  none_yet: No host yet
  choose_host: Which town will you ride in?
  join_town: Join {town}
  calling: Calling the host
  compare: Look at the other screen. Does it show this code?
  same_code: Yes, it is the same
  other_code: No, it differs
  waiting_for_host: Waiting for the host to let you in
  asks: "{name} asks to ride with you"
  someone_asks: Someone asks to ride with you
  how_to_answer: Choose "Ride together" in the menu
  let_in: Yes, let them in
  turn_away: No, turn them away
  joining: Joining the ride
  not_recorded: This ride is not recorded. Only the host can record a ride together
  awaiting: Waiting for your partner to join
  stalled: Waiting for the host
  ride_alone: Ride on alone
  joined: "{name} rides with you"
  left: "{name} has left"
  ride_with: Ride with {name}
  owners_only: Only the host can take things down
  drafting: In the slipstream
  catching_up: Boosted to catch up
  waiting_up: Slowed to keep you together
  pulling_with: Pulling with {name}
  take_rope: Ride up to {name} to help pull
  resting: resting
  place: "Race: place {place} of {n}"
  leading: "Race: you lead!"
  won: "{name} is first up {climb}!"
  you_won: You are first up {climb}!
  placed: You finish in place {place} of {n}
  lure: Ring to draw the goats off!
  lured: "{name} draws the goats off!"
  luring: The goats are after you!

# Why a guest has no host.
parted:
  left: The host has left
  silent: The host does not answer
  other_version: The host has another version of Pedalvale. You both need the same one
  wrong_code: The host no longer knows you. Join again
  declined: The host did not let you in
  busy: The host is letting someone else in. Try again
  full: The host's valley is full
  misbehaved: The two computers did not understand each other
  other_visit: The host is riding something else

# What a rider with no name is called.
liveries: {gold: Gold rider, blue: Blue rider, red: Red rider, green: Green rider, violet: Violet rider, pink: Pink rider, orange: Orange rider, grey: Grey rider}

zones:
  light: Light
  moderate: Moderate
  vigorous: Vigorous

workouts:
  peak: at most
  capped_steps: {one: "Your most load holds 1 step to {figure}.", other: "Your most load holds {n} steps to {figure}."}
  torque_steps: {one: "At {rpm} rpm, 1 step is held to {figure}.", other: "At {rpm} rpm, {n} steps are held to {figure}."}
  no_level: Gentle, until your level is known.
  climb: of climbing
  written_for: Written for a level of {theirs}. Yours is {yours}.
  scaled: Scale it to my level
  as_written: Ride it as written
  own: "Your own .zwo, .erg, .mrc, .fit, .gpx and .crs files go in {folder}"
  own_on_stick: To add your own, choose Appliance in the Start menu, and then USB stick
  unusable: This file cannot be used.

# A workout, a pulse zone or a calibration, while riding.
coach:
  free: Free
  max: All out
  steady: Steady
  cadence: Aim for {n} rpm
  next: Then {load} for {time}   # on a course, {time} is a distance
  grade: "{n}% slope"
  last_step: The last step
  then_home: Then you are home
  get_ready: Get ready
  coming: "{load} for {time}"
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
  leading: You lead
  trailing: You are behind
  leading_by: You lead by {n} s
  trailing_by: You are {n} s behind
  goats_behind: The goats are {n} s behind
  goats_close: The goats are at your heels
  push: Pedal harder or gear up
  hold: Keep this up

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
  times: Best times
  times_about: Your fastest on each named climb and sprint.
  no_times: Ride a named climb or sprint from its banner to its end, and your time will show here.
  your_time: your best
  standings: Everyone here who has ridden the same road, each against their own level.
  practice: practice
  practice_about: This was on the built-in bike, or by the autopilot. No real ride meets it.
  has_times: {one: Choose it for its time on a climb or a sprint., other: "Choose it for its {n} times on climbs and sprints."}
  all_time: All time
  all_time_about: Every ride that counts, added up.

plans:
  pulse_zone: Holding a pulse
  calibration: Finding your level
  easy: An easy ride
  steady: A steady ride
  hills: A ride in the hills
  intervals: A ride of intervals
  pyramid: A pyramid ride
  waves: A ride in waves
  ascent: An ascent

feats:
  time: time
  distance: distance
  climb: climb
  work: work
  power_1min: 1-minute power
  power_5min: 5-minute power
  power_20min: 20-minute power

months: {january: Jan, february: Feb, march: Mar, april: Apr, may: May, june: Jun, july: Jul, august: Aug, september: Sep, october: Oct, november: Nov, december: Dec}
