# What the operator chose in the kiosk's menu. Delete this file to put it back.
format: 1
notice: Ask a guide first.
language: /etc/pedalvale/languages/suomi.yaml
