# The rule systems, each after those that it needs, and with them. tst_structure.py lets a system
# include only those.
rule_system(experience)
rule_system(speed)
rule_system(battlefield)
rule_system(grid NEEDS battlefield)
rule_system(parties)
rule_system(upgrades NEEDS parties)
rule_system(waves NEEDS battlefield upgrades)
rule_system(sequences)
