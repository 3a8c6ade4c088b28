# Code Red's numbers, in inches. D marks the designer's; the rest are house rules.
# A scenario's `options` can override any of them.
unit: in
die: 10 # D
turns: 10
tie_break: losses

test: 5 # D
training: {irregular: -1, regular: 0, veteran: 1, elite: 2}

sight: {clear_from: 0.95, hidden_under: 0.02}
area_sight: {inside: 4, from_edge: 2} # D
same_level: 0.75

command:
  reach: 6
  fewest_dice: 1
  successor_dice: 1 # of a unit that takes a fallen leader's place
  unreliable: [irregular] # D: they do not always obey, and replace no leader
  screened_within: 3 # a leader this near a team is not alone

movement:
  infantry: {tactical: 6, rapid: 12, climb: 1.2}
  vehicle: {tactical: 10, rapid: 18, climb: 1}
  figures_within: 1 # D
  mount_within: 4

reactions:
  most: 2 # in a turn
  most_on_overwatch: 3
  earlier: -1
  overwatch: 1
  bad_loss: 5
  inaccurate: -2
  fall_back: 4
  spacing: 0.5 # a move is looked at this often for a reason to interrupt it

fire:
  close_range: 10 # D
  close_dice: 1
  fewest_dice: 1 # in a volley, or in close combat
  long_range: 16
  long: -2 # to hit with a volley
  snap: 0.5 # the share of its dice that a volley loses in a reaction, unless on overwatch
  concealed: -1
  walking_wounded: -1
  scatter: 2 # for each point by which an explosive misses

cover:
  saves: {open: 5, light: 4, hard: 3, fortified: 2}
  within: 2 # terrain protects those this close behind it
  from_blasts: 1 # and against a blast, those this close on any side
  crouched: 0.25 # the share of a man's height that terrain must reach to protect him
  behind_vehicle: hard
  mostly_hidden: {under: 0.5, cover: light}

morale:
  test: 6 # D
  per_casualty: -1
  per_chit: -1
  pinned: 2
  suppressed: 3
  most_chits: 4
  rally_with_leader: 1

assault: {reach: 12, contact: 2, per: 4, penalty: -1, fall_back: 6}

casualties:
  regime: cared_for # or left
  fates: {dead: 2, serious: 5, light: 8} # each up to that score; anything higher is unhurt
  body_armour: {none: 0, light: 1, full: 2}
  dies_on: 2
  medic_within: 6

vehicles:
  disabled: 14 # D
  explodes: 20
  critical_from: -6
  front_arc: 90
  rear_arc: 90
  side: 0.6667
  rear: 0.3333
  explosion: {name: The explosion, radius: 3, dice: 4}
  crew: crew # the profile of those who bail out
  bail_within: 4

fire_support:
  delays: [0, 0, 0, 0, 0, 1, 1, 1, 2, 2] # by the die, after the end of next turn
  repeat_air_run: 1

reinforcements: {tiers: [7, 5, 3], earlier_call: -2}

fog_of_war:
  hand: 5
  draws_on: 1 # this face or less, in a reaction test
  ends_on: 9
  per_card: 1
  move_step: 1 # what each point of a card that changes movement is worth
  early_turns: 2 # without `earliest_end`, the game may end this long before the last turn

ambush:
  hand: 3
  a_turn: 1
  clear_of_enemy: 10 # D
  beside: 1.5 # a card's terrain takes in the ground this close to it
  centre: 0.5 # the share of the table's width and depth that a card calls its centre
  reaction: 2
  fire: 1

markers:
  dummies: 2
  radius: 0.7
  ied: {name: The IED, radius: 3, dice: 6, penetration: 10}
  clear_within: 2
  sapper: 3

hex: 2
deployment_depth: 10
entry_depth: 3
exit_within: 1
objective_radius: 4

mission: wipe_out
missions:
  wipe_out:
    scoring: [{kind: destroy}]
    sudden_death: [{kind: destroy}]
  hold:
    scoring: [{kind: hold}]
    sudden_death: [{kind: destroy}]
