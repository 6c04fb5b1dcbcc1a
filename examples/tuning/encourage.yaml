# yaml-language-server: $schema=../../schemas/tuning.schema.json
# Run it with: pedalvale sweep tune encourage.yaml
title: How long should a coach wait between words?
rules: ../rules/encourage.yaml
rider: fading
for: 9m
params:
  gap: {from: 6, to: 60, step: 1}
  pace: {from: 0.4, to: 0.9}
measure: heard.encourage
goal: 9
