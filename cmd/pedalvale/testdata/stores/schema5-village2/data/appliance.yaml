format: 1
use: kiosk
time_zone: Europe/Helsinki
sound_output: hdmi
rules: rules/1/mine.txt
language: languages/suomi.yaml
knows_code: true
