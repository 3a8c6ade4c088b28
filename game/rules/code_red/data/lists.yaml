factions:
  usmc: {name: USMC, supports: [mortars, light_howitzers, gunship]}
  taliban: {name: Taliban, supports: [mortars]}
  british: {name: British, supports: [mortars, light_howitzers]}
  east_german: {name: East Germans, supports: [mortars, heavy_mortars]}
  bundeswehr: {name: Bundeswehr, supports: [heavy_mortars, light_howitzers, gunship]}
  russian: {name: Russians, supports: [heavy_mortars, light_howitzers, gunship]}

# What a force pays for each real marker, and for a hand of Ambush cards.
prices: {ied: 20, planned: 20, ambushes: 40}

# A profile takes whatever it leaves out from `rifle_team`. Figures fall from the last to the first.
# `base` and `height` are each figure's, or the vehicle's. A vehicle's figures are its crew.
profiles:
  rifle_team: {name: Rifle team, points: 40, training: regular, morale: 0, body_armour: none, base: 1, height: 1.2, figures: [rifleman, rifleman, rifleman, rifleman]}
  leader: {name: Leader, points: 25, command: 1, figures: [leader]}
  crew: {name: Crew, points: 0, figures: [crewman, crewman]}

  usmc_platoon_leader: {name: Platoon leader, faction: usmc, points: 55, command: 2, training: veteran, morale: 1, body_armour: full, figures: [leader]}
  usmc_squad_leader: {name: Squad leader, faction: usmc, points: 35, command: 1, training: veteran, morale: 1, body_armour: full, figures: [leader]}
  fireteam: {name: Fireteam, faction: usmc, points: 85, training: veteran, morale: 1, body_armour: full, figures: [lmg_gunner, at4_rifleman, rifleman, rifleman]}
  usmc_mg_team: {name: MG team, faction: usmc, points: 65, training: veteran, morale: 1, body_armour: full, figures: [gpmg_gunner, rifleman, rifleman]}
  counter_ied_team: {name: Counter-IED team, faction: usmc, points: 45, training: veteran, morale: 1, body_armour: full, figures: [sapper, sapper]}
  tow: {name: TOW team, faction: usmc, points: 80, body_armour: full, figures: [tow_gunner, rifleman, rifleman]}
  humvee: {name: Humvee, faction: usmc, points: 60, front_armour: 2, weapons: [hmg], seats: 4, figures: [crewman, crewman], base: 2.6, height: 1.3, outline: truck}
  m60a3: {name: M60A3, faction: usmc, points: 190, front_armour: 10, weapons: [gun_105, gpmg], figures: [crewman, crewman, crewman, crewman], base: 3.6, height: 1.6, outline: tank} # D: armour and crew

  taliban_commander: {name: Commander, faction: taliban, points: 40, command: 2, training: irregular, morale: 1, figures: [leader]}
  taliban_leader: {name: Cell leader, faction: taliban, points: 20, command: 1, training: irregular, figures: [leader]}
  local_fighters: {name: Local fighters, faction: taliban, points: 30, training: irregular, morale: -1, figures: [rifleman, rifleman, rifleman, rifleman, rifleman]}
  rpg_cell: {name: RPG cell, faction: taliban, points: 35, training: irregular, figures: [rpg7_gunner, rifleman, rifleman, rifleman]}
  pkm_cell: {name: PKM cell, faction: taliban, points: 35, training: irregular, figures: [gpmg_gunner, rifleman, rifleman]}
  foreign_fighters: {name: Foreign fighters, faction: taliban, points: 60, morale: 1, figures: [lmg_gunner, rpg7_gunner, rifleman, rifleman]}
  dshk: {name: DShK team, faction: taliban, points: 50, training: irregular, figures: [hmg_gunner, rifleman, rifleman]}
  technical: {name: Armed pickup, faction: taliban, points: 40, training: irregular, front_armour: 0, weapons: [hmg], seats: 4, figures: [crewman, crewman], base: 2.6, height: 1.3, outline: truck}

  british_platoon_leader: {name: Platoon leader, faction: british, points: 50, command: 2, training: veteran, morale: 1, body_armour: light, figures: [leader]}
  british_section_leader: {name: Section leader, faction: british, points: 30, command: 1, training: veteran, morale: 1, body_armour: light, figures: [leader]}
  rifle_group: {name: Rifle group, faction: british, points: 85, training: veteran, morale: 1, body_armour: light, figures: [gustav_gunner, rifleman, rifleman, rifleman, rifleman]}
  gun_group: {name: Gun group, faction: british, points: 80, training: veteran, morale: 1, body_armour: light, figures: [gpmg_gunner, gustav_gunner, rifleman]}
  british_milan: {name: MILAN team, faction: british, points: 75, training: veteran, morale: 1, body_armour: light, figures: [milan_gunner, rifleman]}
  fv432: {name: FV432, faction: british, points: 45, front_armour: 2, weapons: [gpmg], seats: 10, figures: [crewman, crewman], base: 3, height: 1.4, outline: carrier}
  chieftain: {name: Chieftain, faction: british, points: 230, training: veteran, front_armour: 11, weapons: [gun_105, gpmg], figures: [crewman, crewman, crewman, crewman], base: 3.6, height: 1.6, outline: tank}

  nva_platoon_leader: {name: Platoon leader, faction: east_german, points: 40, command: 2, body_armour: light, figures: [leader]}
  nva_group_leader: {name: Group leader, faction: east_german, points: 25, command: 1, body_armour: light, figures: [leader]}
  nva_mg_team: {name: Motor rifle MG team, faction: east_german, points: 45, body_armour: light, figures: [lmg_gunner, rifleman, rifleman]}
  nva_rpg_team: {name: Motor rifle RPG team, faction: east_german, points: 40, body_armour: light, figures: [rpg7_gunner, rifleman, rifleman]}
  bmp2: {name: BMP-2, faction: east_german, points: 100, front_armour: 3, weapons: [cannon_30, konkurs], seats: 9, figures: [crewman, crewman], base: 3.2, height: 1.4, outline: ifv}
  t55: {name: T-55, faction: east_german, points: 130, front_armour: 7, weapons: [gun_100, gpmg], figures: [crewman, crewman, crewman, crewman], base: 3.4, height: 1.5, outline: dome_tank} # D: armour
  t72: {name: T-72, faction: east_german, points: 210, front_armour: 11, weapons: [gun_125, gpmg], figures: [crewman, crewman, crewman], base: 3.5, height: 1.5, outline: dome_tank}

  bundeswehr_platoon_leader: {name: Platoon leader, faction: bundeswehr, points: 45, command: 2, body_armour: full, morale: 1, figures: [leader]}
  bundeswehr_squad_leader: {name: Squad leader, faction: bundeswehr, points: 30, command: 1, body_armour: full, morale: 1, figures: [leader]}
  panzergrenadiers: {name: Panzergrenadiers, faction: bundeswehr, points: 90, body_armour: full, morale: 1, figures: [gpmg_gunner, panzerfaust_gunner, rifleman, rifleman, rifleman]}
  bundeswehr_milan: {name: MILAN team, faction: bundeswehr, points: 70, body_armour: full, figures: [milan_gunner, rifleman]}
  marder: {name: Marder, faction: bundeswehr, points: 105, front_armour: 5, weapons: [cannon_20, milan], seats: 7, figures: [crewman, crewman, crewman], base: 3.3, height: 1.5, outline: ifv}
  leopard2: {name: Leopard 2, faction: bundeswehr, points: 290, front_armour: 14, weapons: [gun_120, gpmg], figures: [crewman, crewman, crewman, crewman], base: 3.7, height: 1.6, outline: tank}

  russian_platoon_leader: {name: Platoon leader, faction: russian, points: 40, command: 2, body_armour: full, figures: [leader]}
  russian_squad_leader: {name: Squad leader, faction: russian, points: 25, command: 1, body_armour: full, figures: [leader]}
  motor_rifles: {name: Motor rifles, faction: russian, points: 80, body_armour: full, figures: [lmg_gunner, rpg29_gunner, rifleman, rifleman, rifleman]}
  pkm_team: {name: PKM team, faction: russian, points: 40, body_armour: light, figures: [gpmg_gunner, rifleman]}
  konkurs_team: {name: Konkurs team, faction: russian, points: 65, body_armour: full, figures: [konkurs_gunner, rifleman]}
  bmp2m: {name: BMP-2M, faction: russian, points: 105, front_armour: 4, weapons: [cannon_30, konkurs], seats: 8, figures: [crewman, crewman], base: 3.2, height: 1.4, outline: ifv}
  t72b3: {name: T-72B3, faction: russian, points: 245, front_armour: 12, weapons: [gun_125m, gpmg], figures: [crewman, crewman, crewman], base: 3.5, height: 1.5, outline: dome_tank}

# Reinforcement tables. `points` is the price of each tier. A call that succeeds brings one group of
# the pool, drawn by lot, and each comes only once. A table of `ieds` brings that many, one a call.
tables:
  local_fighters: {name: Local Fighters, faction: taliban, points: [30, 55, 80], pool: [[local_fighters], [local_fighters], [rpg_cell], [pkm_cell], [local_fighters, taliban_leader]]} # D: the table
  foreign_fighters: {name: Foreign Fighters, faction: taliban, points: [35, 65, 95], pool: [[foreign_fighters], [foreign_fighters, taliban_leader]]} # D: the table
  ieds: {name: IEDs, faction: taliban, points: [10, 20, 30], ieds: 2} # D: the table
  heavy_weapons: {name: Heavy Weapons, faction: taliban, points: [30, 50, 70], pool: [[dshk], [dshk], [pkm_cell]]}
  leaders: {name: Leaders, faction: taliban, points: [15, 25, 35], pool: [[taliban_leader], [taliban_leader]]}
  quick_reaction_force: {name: Quick Reaction Force, faction: usmc, points: [70, 120, 170], pool: [[fireteam, usmc_squad_leader], [usmc_mg_team], [humvee]]}
  company_reserve: {name: Company Reserve, faction: british, points: [70, 120, 170], pool: [[rifle_group, british_section_leader], [gun_group], [british_milan]]}
  second_echelon: {name: Second Echelon, faction: east_german, points: [70, 120, 170], pool: [[nva_mg_team, nva_rpg_team, nva_group_leader], [bmp2], [t55]]}
  alert_platoon: {name: Alert Platoon, faction: bundeswehr, points: [70, 120, 170], pool: [[panzergrenadiers, bundeswehr_squad_leader], [marder], [bundeswehr_milan]]}
  armoured_group: {name: Armoured Group, faction: russian, points: [70, 120, 170], pool: [[motor_rifles, russian_squad_leader], [bmp2m], [konkurs_team]]}
