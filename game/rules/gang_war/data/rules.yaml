# Gang War's numbers, in inches. D marks the designer's; the rest are house rules.
# A scenario's `options` can override any of them.
unit: in
die: 6 # D
turns: 6
tie_break: losses

sight: {clear_from: 0.95, hidden_under: 0.02}
clear_when: whole_cylinder # or points_meet
obscured: -1 # D: Attack dice
bands: {close: 6, medium: 12} # D; each includes its limit
same_level: 0.75

run: {speed: 1.5, defence: 1} # D
aim: {attack: 1} # D
rapid_fire: {attacks: 2} # D
berserk: {attack: 1, defence: -1, minimum: 1} # D
defend: {attack: -1, defence: 1, minimum: 1} # D

# As shares of the fighter's own Height, and for a leap, of its base.
agility: {climb: 1, drop: 1, leap: 1}
# One die for each `per_die` (or part) beyond a safe drop; `hurts_on` or less is 1 damage.
fall: {per_die: 2, hurts_on: 2}

devices:
  loot: {name: Loot crate, radius: 0.45, portable: true}
  terminal: {name: Terminal, radius: 0.45}
loot: {load: 1}
medkit: {heals: 2}
smoke: {range: 8, radius: 2, height: 3, turns: 2}

gang: {credits: 100, ally_surcharge: 3, fewest: 5, most: 10} # D: credits and sizes

hex: 1.5
deployment_depth: 6
entry_depth: 3
exit_within: 1
objective_radius: 1.5

mission: wipe_out
missions:
  wipe_out:
    scoring: [{kind: destroy}]
    sudden_death: [{kind: destroy}]
  hold:
    scoring: [{kind: hold}]
    sudden_death: [{kind: destroy}]
  loot:
    scoring: [{kind: carry, points: 3}, {kind: destroy}]
    sudden_death: [{kind: destroy}]
    leave_by_own_edge: true
