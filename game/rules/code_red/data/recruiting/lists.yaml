# How each faction is organised, for the force builder. Prices are in the folder above.
budgets: {small: 350, medium: 600, large: 1000}
most_markers: 3
most_attached: 4 # to one team
# "Fill the rest" spends up to this share on squads, and has this many units, before all else.
in_squads: 0.7
fewest_units: 5
# A smaller force is led by its squads' leaders.
commander_from: 500

# A squad's leader comes first. With a vehicle, as many as it seats start aboard.
# `teams` are what odd points buy; `irregular` forces also buy Ambush cards and IEDs.
factions:
  usmc:
    enemies: [taliban]
    commander: usmc_platoon_leader
    squads:
      Rifle squad: [usmc_squad_leader, fireteam, fireteam]
      Weapons squad: [usmc_squad_leader, fireteam, usmc_mg_team]
    heavy: [tow, humvee, m60a3]
    teams: [fireteam, usmc_mg_team, counter_ied_team]
    titles: [Kilo Company, Lima Company, India Company, Echo Company, Fox Company]
  taliban:
    enemies: [usmc]
    commander: taliban_commander
    squads:
      Local cell: [taliban_leader, local_fighters, rpg_cell, pkm_cell]
      Foreign cell: [taliban_leader, foreign_fighters, foreign_fighters]
    heavy: [dshk, technical]
    teams: [foreign_fighters, rpg_cell, pkm_cell, local_fighters]
    irregular: true
    titles: [Valley Group, River Group, Hill Group, Orchard Group, Pass Group]
  british:
    enemies: [east_german]
    commander: british_platoon_leader
    squads:
      Rifle section: [british_section_leader, rifle_group, gun_group]
      Mechanised section: [british_section_leader, rifle_group, gun_group, fv432]
    heavy: [british_milan, chieftain]
    teams: [rifle_group, gun_group]
    titles: [Fusiliers, Light Infantry, Borderers, Highlanders, Rifles]
  east_german:
    enemies: [british]
    commander: nva_platoon_leader
    squads:
      Rifle group: [nva_group_leader, nva_mg_team, nva_rpg_team]
      Motor rifle group: [nva_group_leader, nva_mg_team, nva_rpg_team, bmp2]
    heavy: [t55, t72]
    teams: [nva_mg_team, nva_rpg_team]
    titles: [Zug Adler, Zug Falke, Zug Birke, Zug Granit, Zug Amboss]
  bundeswehr:
    enemies: [russian]
    commander: bundeswehr_platoon_leader
    squads:
      Dismounted squad: [bundeswehr_squad_leader, panzergrenadiers, panzergrenadiers]
      Marder squad: [bundeswehr_squad_leader, panzergrenadiers, marder]
    heavy: [bundeswehr_milan, leopard2]
    teams: [panzergrenadiers, bundeswehr_milan]
    titles: [Zug Alpha, Zug Bravo, Zug Luchs, Zug Keiler, Zug Dachs]
  russian:
    enemies: [bundeswehr]
    commander: russian_platoon_leader
    squads:
      Rifle squad: [russian_squad_leader, motor_rifles, pkm_team]
      Motor rifle squad: [russian_squad_leader, motor_rifles, pkm_team, bmp2m]
    heavy: [konkurs_team, t72b3]
    teams: [motor_rifles, pkm_team]
    titles: [Group Sokol, Group Bereza, Group Granit, Group Volna, Group Buran]
