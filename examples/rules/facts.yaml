# A woodcutter's evening, a step a line. After `pedalvale rules init`, try: pedalvale rules trace rules.yaml --facts facts.yaml
- [job_chop, productivity: 1, energy: 1, satiety: 1, distance("home"): 30]
- [job_chop, at_tree]
- [job_chop, carrying]
- [job_chop, carrying, can_drop]
- [job_chop, energy: 0.1]
- [job_chop, night, at("home")]
