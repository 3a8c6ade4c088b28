# `dice` go into a volley at infantry. A weapon with `penetration` is fired alone at a vehicle, with
# `shots` dice to hit, and one with a `blast` alone at infantry. Troops must set up a `heavy` weapon.
weapons:
  pistol: {name: Pistol, range: 10, dice: 1, outline: pistol}
  rifle: {name: Rifle, range: 24, dice: 1}
  lmg: {name: Light MG, range: 24, dice: 3, machine_gun: true, outline: heavy}
  gpmg: {name: General-purpose MG, range: 30, dice: 4, machine_gun: true, outline: heavy}
  hmg: {name: Heavy MG, range: 40, dice: 5, machine_gun: true, heavy: true, penetration: 2, shots: 2, outline: tripod}
  rpg7: {name: RPG-7, range: 16, penetration: 9, blast: {radius: 1, dice: 2}, outline: launcher}
  rpg29: {name: RPG-29, range: 24, penetration: 14, blast: {radius: 1, dice: 2}, outline: launcher}
  at4: {name: AT4, range: 15, penetration: 9, outline: launcher}
  carl_gustav: {name: Carl Gustav, range: 16, penetration: 11, blast: {radius: 1, dice: 2}, outline: launcher}
  panzerfaust: {name: Panzerfaust 3, range: 18, penetration: 13, outline: launcher}
  tow: {name: TOW, range: 200, penetration: 15, heavy: true, blast: {radius: 1, dice: 2}, outline: missile} # D: penetration
  milan: {name: MILAN, range: 200, penetration: 13, heavy: true, blast: {radius: 1, dice: 2}, outline: missile}
  konkurs: {name: Konkurs, range: 200, penetration: 13, heavy: true, blast: {radius: 1, dice: 2}, outline: missile}
  cannon_20: {name: 20 mm cannon, range: 48, dice: 5, heavy: true, penetration: 3, shots: 3}
  cannon_30: {name: 30 mm cannon, range: 48, dice: 5, heavy: true, penetration: 4, shots: 3}
  gun_100: {name: 100 mm gun, range: 200, penetration: 10, blast: {radius: 2, dice: 3}}
  gun_105: {name: 105 mm gun, range: 200, penetration: 12, blast: {radius: 2, dice: 3}}
  gun_120: {name: 120 mm gun, range: 200, penetration: 16, blast: {radius: 2, dice: 4}}
  gun_125: {name: 125 mm gun, range: 200, penetration: 13, blast: {radius: 2, dice: 4}} # D: penetration
  gun_125m: {name: 125 mm gun (modern round), range: 200, penetration: 15, blast: {radius: 2, dice: 4}}

# What each figure of a team carries and can do. Those with points can be attached to any team.
figures:
  rifleman: {name: Rifleman, weapons: [rifle]}
  leader: {name: Leader, weapons: [rifle]}
  crewman: {name: Crewman, weapons: [pistol]}
  lmg_gunner: {name: Light MG gunner, weapons: [lmg]}
  gpmg_gunner: {name: MG gunner, weapons: [gpmg]}
  hmg_gunner: {name: Heavy MG gunner, weapons: [hmg]}
  rpg7_gunner: {name: RPG gunner, weapons: [rpg7, rifle]}
  rpg29_gunner: {name: RPG-29 gunner, weapons: [rpg29, rifle]}
  at4_rifleman: {name: Rifleman with AT4, weapons: [rifle, at4]}
  gustav_gunner: {name: Carl Gustav gunner, weapons: [carl_gustav, rifle]}
  panzerfaust_gunner: {name: Panzerfaust gunner, weapons: [panzerfaust, rifle]}
  tow_gunner: {name: TOW gunner, weapons: [tow]}
  milan_gunner: {name: MILAN gunner, weapons: [milan]}
  konkurs_gunner: {name: Konkurs gunner, weapons: [konkurs]}
  medic: {name: Medic, weapons: [rifle], skill: medic, points: 15}
  observer: {name: Observer, weapons: [rifle], skill: observer, points: 15}
  jtac: {name: JTAC, weapons: [rifle], skill: jtac, points: 20}
  sapper: {name: Sapper, weapons: [rifle], skill: sapper, points: 10}

# What can be called down, and what it does where it lands.
strikes:
  mortar_barrage: {name: Mortar barrage, radius: 3, dice: 4, scatter: 3}
  heavy_barrage: {name: Heavy mortar barrage, radius: 4, dice: 6, penetration: 2, scatter: 3}
  howitzer_barrage: {name: Howitzer barrage, radius: 4, dice: 5, penetration: 3, scatter: 3}
  strafing_run: {name: Strafing run, radius: 4, dice: 5, penetration: 3, scatter: 2}
  missile: {name: Missile, radius: 2, dice: 8, penetration: 15, scatter: 1}

supports:
  mortars: {name: Mortars, called_by: observer, fires: [mortar_barrage], calls: 4, points: 40}
  heavy_mortars: {name: Heavy mortars, called_by: observer, fires: [heavy_barrage], calls: 4, points: 60}
  light_howitzers: {name: Light howitzers, called_by: observer, fires: [howitzer_barrage], calls: 3, points: 60}
  gunship: {name: Gunship, called_by: jtac, fires: [strafing_run, missile], calls: 3, air: true, points: 100}
