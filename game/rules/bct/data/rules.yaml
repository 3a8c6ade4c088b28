# BCT's numbers, in centimetres. D marks the designer's; the rest are house rules.
# A scenario's `options` can override any of them.
unit: cm
die: 6 # D
turns: 12
tie_break: losses

# What the designer wanted next, and one reading of his rules. Each is off unless a scenario says so.
infantry: false
contamination: false
single_d10: false
large_sections: false

hits: [0, 0, 0, 1, 1, 2] # D: by the face
skull: 1
damage: {dispersed: 3, degraded: 2, per_step: -1} # D

attack: {moved: -1, long_range: -1, ambush: 2, support: 1, large: 1, fewest: 1, long_beyond: 0.5} # D, but for long_beyond
defence: {hasty: 1, deliberate: 2, flank: -1, smoke: 1, large: 1, front_arc: 180} # D, but for front_arc

sight: {clear_from: 0.95, hidden_under: 0.02}
area_sight: {inside: 2, from_edge: 2}
same_level: 10 # a slope parts nobody from an objective

spotting: # D, but for `screen`
  range: 50
  needs: 6
  visual_range: 30
  not_scout: -1
  spotter_moved: -1
  target_moved: 1
  called: 1
  fired: 2
  visual: 2
  concealed: -1
  behind_scout: -1
  screen: 5 # how near the line a scout must be to screen

movement:
  together: 5
  spacing: 1.15 # between the stands of a formation, in bases
  wedge_sweep: 0.6 # how far each stand of a wedge lies behind the next one in, in spacings
  second_rank: 1.5 # how far behind the first a deploying battalion's is, in spacings
  contact: 4 # a move stops this near an enemy, and both are spotted
  cover_within: 15 # how far a Degraded stand looks for cover
  hq_wary: 10 # an HQ falls back from an enemy this near
  hq_behind: 8

calls: # D
  needs: 5
  support: {priority: 2, general: 1, unsupported: -1}
  consecutive: 1
  heavy_from: 203 # mm
  counter_battery: 1
  heavy_counter_battery: 2
suppress: {dice: 1, damage: 1} # D: for each stand
air: {guns: 1, bombs: 3, driven_off: 1, destroyed: 2} # D
chemical: {radius: 3, damage: 1, lingers: 3, protection: 1} # D: damage
foot: {in_cover: 1}
fitted_die: 10

hex: 2.5 # so that Speed 5, and `together`, are two whole hexes
deployment_depth: 20
entry_depth: 6
exit_within: 4
objective_radius: 6

mission: wipe_out
missions:
  wipe_out:
    scoring: [{kind: destroy}]
    sudden_death: [{kind: destroy}]
  hold:
    scoring: [{kind: hold}, {kind: destroy}]
    sudden_death: [{kind: destroy}]

# `going` is what a step costs, against 1 in the open. On a road, a column pays `in_column`.
terrain:
  block: {height: 2}
  hill: {height: 1, ground: true, sloped: true}
  ridge: {height: 1, ground: true, sloped: true}
  woods: {height: 1.5, solid: false, opaque: false, area: true, conceals: true, going: 2}
  town: {height: 1.5, solid: false, opaque: false, area: true, conceals: true, going: 2}
  road: {height: 0, solid: false, opaque: false, going: 1, in_column: 0.5}
  field: {height: 0, solid: false, opaque: false}
  river: {height: 0.05, opaque: false, standable: false}
  water: {height: 0.05, opaque: false, standable: false}
  bridge: {height: 0.1, opaque: false, ground: true, sloped: true}
