# Snowballs' own numbers
throw: {range: 8, dice: 3, obscured: -1, hits_on: 2}
profiles:
  child: {name: Child, base: 1.2, height: 1.2, speed: 5, warmth: 3}
  big_child: {name: Big child, height: 1.6, speed: 4, warmth: 4}

# What every game states
unit: in
die: 6
turns: 5
tie_break: losses
sight: {clear_from: 0.95, hidden_under: 0.02}
same_level: 0.5
hex: 1.5
deployment_depth: 4
entry_depth: 3
exit_within: 1
objective_radius: 2
terrain:
  block: {height: 2}
  drift: {height: 0.8, standable: false}
mission: hold
missions:
  hold:
    scoring: [{kind: hold}, {kind: destroy}]
    sudden_death: [{kind: destroy}]
