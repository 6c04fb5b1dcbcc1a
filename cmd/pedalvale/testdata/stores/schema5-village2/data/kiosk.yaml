format: 1
venue: The museum
hours: [mon-fri 09:00-17:30]
notice: Ask a guide first.
language: /etc/pedalvale/languages/suomi.yaml
