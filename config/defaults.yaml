# Pedalvale's settings. A settings file needs only the keys that it changes.

bike:
  kind: auto            # auto, sim, ble, kettler, daum, daum-4800, ergoline, iconsole, fitshow, domyos, fec, wahoo, tunturi (a placeholder protocol), or a dialect file
  port: ""              # a serial port such as /dev/ttyUSB0, or a Bluetooth address or name
  sensors: []           # the addresses of Bluetooth straps and sensors, beside those paired in the menu
  search: true          # false: send nothing to a serial port, and take no Bluetooth bike, unless it is named or chosen
  power: measured       # estimated: ignore the bike's own watts, for a console that gets them wrong
  load_by: auto         # watts, levels or slope: how an FTMS bike's load is set, if the game chooses wrongly

rider:                  # the guest's, and any rider's who has no figures of their own; the limits hold for everyone
  weight_kg: 0          # for calories and the road model; 0 for 70
  age: 0                # for pulse zones; 0 if unknown
  resting_bpm: 0        # 0 for 60
  effort_by_pulse: false # judge effort by pulse while there is one, and not by watts; needs the age
  level_w: 0            # watts you can hold for an hour; 0 if unknown. Scales loads and the torque cap by level_w / 150
  cadence_rpm: 0        # your usual cadence, at which a gear gives the load below; 0 for 80
  floor_w: 0            # the least load while riding; 0 for the bike's minimum
  ceiling_w: 0          # the most load ever sent; 0 for 120, or 1.2 x level_w if that is known
  pulse_limit_bpm: 0    # drop the load at this pulse, and give none without a pulse; 0 for no limit
  top_level: 0          # the highest level of a bike that takes no watts; 0 for all, or a quarter if it measures no power
  weekly_aim_min: 0     # minutes of pedalling in a week that bring a festival; 0 for 90

load:                   # base_w + gear_step_w x (gear - 1) + hill_w x difficulty x sin(slope); descents count half
  base_w: 45            # the load in first gear, on the level
  gear_step_w: 10       # what each higher gear adds
  gears: 12             # how many gears there are
  hill_w: 500           # what hills add: at 500, a 10% climb adds about 50 W
  difficulty: 1         # scales the hills; 0 makes every road feel level
  cart: 0.2             # the share by which a hauled cart raises the load
  follows_cadence: true # faster legs make more watts, as in a real gear; false gives the formula's load at any cadence
  smoothing: 1.5s       # how long a change of slope takes to be felt
  torque_cap_nm: 30     # watts fall with cadence to stay under this
  rise_w_per_s: 10      # the fastest that the load may rise

motion:
  model: effort         # speed follows watts against your own level; or cadence (and gear); or road (watts and weight)
  road:
    bike_kg: 10         # the bike's weight
    drag_area_m2: 0.4   # CdA, sitting up
    rolling: 0.006      # the coefficient of rolling resistance, Crr
    air_kg_m3: 1.225    # the air's density
  low_gear_m: 3.4       # metres for one turn of the pedals, in the lowest gear of the cadence model
  high_gear_m: 7.8      # metres for one turn of the pedals, in its highest gear
  slowest_kmh: 7        # any pedalling moves you this fast
  turn_deg_per_s: 95    # how fast you turn with the stick fully over
  push_off: 4s          # how long forward moves you before the bike confirms pedalling
  sim_cadence_rpm: 80   # the built-in bike's cadence at full forward

energy:
  start: 20             # the energy that a new valley begins with
  per_second: 1         # earned by pedalling in your own zone
  command: 10           # the price of sending a villager to work
  find: 15              # given for each place found, and each star picked up

valley:
  landscape: valley     # the sort of land that a new village is founded in: valley, coast or highlands
  size: 1025            # cells of 2 m along each side of a new valley, from 129 to 2049
  weather: changing     # changing, or always fair, rain or snow; it is only seen and heard

town:
  plans: true           # offer three plans when there is energy for them, and build one; hands free, they always come
  carts: true           # offer carts to haul when the village needs their goods
  stories: true         # people move in and tell their stories, and there are festivals

villagers:
  rules_per_second: 10  # how often each villager reads the rules
  walk_m_per_s: 3       # at a productivity of 1
  chop_time: 6s         # for one armful
  armful: 3             # the most that one villager carries
  day: 17m              # from 6 to 21 o'clock
  night: 3m             # 0s for none

files:                  # replace built-in content; a relative path starts at the settings file
  rules: ""             # the villagers' rules
  buildings: ""         # what can be built
  story: ""             # quests, lessons and names
  goats: ""             # the goats' rules
  pen: ""               # a folder with the layout.png and legend.yaml of the goats' pen
  words: ""             # the text on the screen
  sounds: ""            # clips, attenuation, ambience and the preferred device
  training: ""          # the training plans

display:
  size: 1280x720        # the window's size, from 160x90 to 7680x4320
  quality: auto         # low, medium, high or auto
  fullscreen: false     # fill the screen
  units: metric         # metric or imperial, for all that is on the screen
  large_text: false     # make the HUD and menus a quarter larger
  hide_figures: false   # no watts, cadence, pulse or speed while riding
  hide_trail: false     # no arrows on the ground that lead to the goal
  reduced_motion: false # a calmer camera, and nothing that sways, pulses or flies past

sound:
  volume: 0.8           # 0 opens no audio device
  music: 0.5            # the music's volume
  music_folder: ""      # your own MP3, Ogg, FLAC and WAV files, in place of the game's music

kiosk:                  # for `pedalvale kiosk`
  venue: ""             # the name of the place, for the screen between rides and the code that visitors scan
  ceiling_w: 100        # the most load that a visitor gets
  ceiling_without_pad_w: 60 # the same while there is no pad, and so no button to drop the load
  pulse_limit_bpm: 160  # a pulse that drops the load; a visitor needs no strap
  auto_steer: true      # the game steers and builds for a visitor who only pedals
  ride_length: 0s       # 0s for no limit
  idle_after: 10s       # with still pedals and no press, before the countdown
  countdown: 15s        # how long the countdown to the end of a visitor's ride lasts
  hours: []             # such as [mon-fri 09:00-17:30, sat 10:00-14:00]; the screen is dark outside them
  notice: ""            # the safety notice, in place of the built-in one
  # The operator's menu opens to a code that the kiosk makes at its first start, and `pedalvale doctor` prints.
  # To choose your own, add the key code with a list of 4 or more controls. An empty list means no menu.
  full_at: 500          # structures, at which the valley is archived and a new one begun
  keep_rides: 5000      # older ones are deleted, and stay in the totals; 0 keeps all
  host: ""              # share this kiosk's village with others, at an address such as 0.0.0.0:7880
  join: ""              # the address of the kiosk whose village this one's visitors ride in
  ride_code_file: ""    # holds the code, of 16 characters or more, that all of those kiosks have

console:
  address: ""           # serve the console here, as --console does: 127.0.0.1:7878 for this computer alone
  token_file: ""        # holds a token of your own, which any other address needs
  hosts: []             # names that it may be reached by, beside the computer's own

records:
  export_folder: ""     # write each ride on a real bike here as it ends
  export_format: fit    # the format of those files: fit, tcx or csv
  backups: 3            # automatic backups to keep, one for each day ridden; 0 for none

controls:
  dead_zone: 0.18       # the share of a stick's travel that is ignored
  rumble: 1             # the strength of the pad's rumble; 0 for none
  auto_steer: false     # steer along the way ahead while the stick rests
  hands_free: false     # steer, and also accept requests and build
  bindings:             # a control listed in your file replaces its line here
    forward:    [key:up, key:w, pad:lefty-, pad:righttrigger, joy:axis2-]
    brake:      [key:down, key:s, pad:lefty+, pad:lefttrigger, joy:axis2+]
    left:       [key:left, key:a, pad:leftx-, joy:axis1-, mouse:x-]
    right:      [key:right, key:d, pad:leftx+, joy:axis1+, mouse:x+]
    pitch_up:   [key:pageup, pad:righty-, joy:hat_up, mouse:y-]
    pitch_down: [key:pagedown, pad:righty+, joy:hat_down, mouse:y+]
    gear_up:    [key:e, pad:rightshoulder, joy:button6, mouse:wheel_up]
    gear_down:  [key:q, pad:leftshoulder, joy:button5, mouse:wheel_down]
    action:     [key:space, key:return, pad:a, joy:button1, mouse:left]
    build:      [key:b, pad:y, joy:button10]
    cancel:     [key:escape, pad:b, joy:button2]
    next:       [key:tab, key:x, pad:dpdown, pad:dpright, joy:hat_right]
    previous:   [key:z, pad:dpup, pad:dpleft, joy:hat_left]
    undo:       [key:u, key:backspace, pad:leftstick, joy:button7]
    ease_off:   [key:r, pad:x, joy:button3]
    map:        [key:m, pad:back, joy:button4]
    pause:      [key:p, pad:start, joy:button9]
    screenshot: [key:f12, pad:rightstick, joy:button8]
    inspect:    [key:i]
    quit:       [key:f10]
