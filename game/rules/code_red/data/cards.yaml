# Event cards. Each is played on a `friend` or an `enemy` that meets its `needs`, and changes one
# `stat`. A change to a roll lasts for the next such `roll` or for the `turn`; the others happen at once.
event_cards:
  steady_aim: {name: Steady aim, target: friend, stat: fire, by: 1}
  mad_minute: {name: Mad minute, target: friend, needs: infantry, stat: dice, by: 2}
  fold_in_the_ground: {name: Fold in the ground, target: friend, needs: infantry, stat: save, by: 2}
  heads_down: {name: Heads down, target: friend, needs: infantry, stat: save, by: 1, lasts: turn}
  sixth_sense: {name: Sixth sense, target: friend, stat: reaction, by: 3}
  stiff_resolve: {name: Stiff resolve, target: friend, stat: morale, by: 2, lasts: turn}
  grenades: {name: Grenades, target: friend, needs: infantry, stat: assault, by: 2}
  second_wind: {name: Second wind, target: friend, stat: move, by: 3, lasts: turn}
  field_dressing: {name: Field dressing, target: friend, needs: infantry, stat: wounds, by: 3}
  weak_spot: {name: Weak spot, target: friend, needs: anti_tank, stat: damage, by: 2}
  clear_signal: {name: Clear signal, target: friend, needs: caller, stat: call, by: 3}
  steady_hands: {name: Steady hands, target: friend, needs: infantry, stat: clear, by: 3}
  on_me: {name: On me, target: friend, needs: chits, stat: chits, by: -1}
  runner: {name: Runner, target: friend, needs: leader, stat: command, by: 1}
  priority_mission: {name: Priority mission, target: friend, needs: strike, stat: delay, by: -1}
  stoppage: {name: Stoppage, target: enemy, needs: machine_gun, stat: jam, by: -1}
  belts_running_low: {name: Belts running low, target: enemy, needs: machine_gun, stat: dice, by: -2, lasts: turn}
  crumbling_cover: {name: Crumbling cover, target: enemy, needs: cover, stat: save, by: -2, lasts: turn}
  low_sun: {name: Low sun, target: enemy, stat: fire, by: -1, lasts: turn}
  distracted: {name: Distracted, target: enemy, stat: reaction, by: -3}
  rumours: {name: Rumours, target: enemy, stat: morale, by: -2, lasts: turn}
  heavy_going: {name: Heavy going, target: enemy, stat: move, by: -3, lasts: turn}
  bad_round: {name: Bad round, target: enemy, needs: anti_tank, stat: damage, by: -3}
  static: {name: Static, target: enemy, needs: caller, stat: call, by: -3}
  close_shave: {name: Close shave, target: enemy, needs: infantry, stat: chits, by: 1}
  crossed_orders: {name: Crossed orders, target: enemy, needs: leader, stat: command, by: -1}
  check_fire: {name: Check fire, target: enemy, needs: strike, stat: delay, by: 1}

# Ambush cards. Each names kinds of terrain and a part of the table, and either lets a unit or a
# marker `redeploy` there, or lets troops who have just been called `reinforce` there.
ambush_cards:
  safe_house: {name: Safe house, does: redeploy, kinds: [building, wall], part: east}
  back_door: {name: Back door, does: redeploy, kinds: [building, wall], part: west}
  mouse_holes: {name: Mouse holes, does: redeploy, kinds: [building, low_wall], part: centre}
  goat_path: {name: Goat path, does: redeploy, kinds: [rocks, hill], part: north}
  dry_gully: {name: Dry gully, does: redeploy, kinds: [rocks, ditch], part: south}
  tall_crops: {name: Tall crops, does: redeploy, kinds: [field, orchard], part: anywhere}
  under_the_trees: {name: Under the trees, does: redeploy, kinds: [woods, hedge], part: north}
  hedgerow: {name: Hedgerow, does: redeploy, kinds: [woods, hedge], part: south}
  culvert: {name: Culvert, does: redeploy, kinds: [bridge, ditch], part: anywhere}
  sleeper_cell: {name: Sleeper cell, does: reinforce, kinds: [building], part: anywhere}
  neighbours: {name: Neighbours, does: reinforce, kinds: [building, low_wall], part: north}
  cellar: {name: Cellar, does: reinforce, kinds: [building, low_wall], part: south}
  farmhands: {name: Farmhands, does: reinforce, kinds: [field, orchard], part: west}
  caves: {name: Caves, does: reinforce, kinds: [rocks, hill], part: east}
  woodcutters: {name: Woodcutters, does: reinforce, kinds: [woods], part: centre}
