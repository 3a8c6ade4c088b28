# The six sponsors and their fighters. What a profile leaves out is as for the ganger: Speed 4 and
# 2 in each skill (the designer's), Health 2, Height 1.75 and a 1.2 base.
sponsors:
  earth_force: {name: United Earth Force, faction: accord}
  wraiths: {name: Wraiths, faction: accord}
  honos: {name: Honos Mining Corp, faction: accord}
  raiders: {name: Raiders, faction: reaver}
  red_claw: {name: Red Claw, faction: reaver}
  unity: {name: Unity, faction: reaver}

profiles:
  ganger:
    name: Ganger
    speed: 4
    ranged: 2
    melee: 2
    toughness: 2
    health: 2
    height: 1.75
    base: 1.2
    cost: 6
    weapons: [pistol, shiv]
    armour: basic
  boss: {name: Boss, boss: true, health: 3, ranged: 3, melee: 3, armour: light}

  # Good shots in medium armour.
  captain:
    {name: Captain, sponsor: earth_force, boss: true, health: 3, ranged: 3, melee: 3,
     weapons: [assault_rifle, shiv], armour: medium}
  trooper:
    {name: Trooper, sponsor: earth_force, cost: 6, ranged: 3,
     weapons: [assault_rifle, shiv], armour: medium}
  marksman:
    {name: Marksman, sponsor: earth_force, cost: 8, ranged: 4, melee: 1, height: 1.6,
     weapons: [marksman_rifle], armour: light}
  gunner:
    {name: Gunner, sponsor: earth_force, cost: 6, ranged: 3, speed: 3.5, height: 1.9, base: 1.4,
     weapons: [support_gun], armour: medium}

  # Costly and lightly armoured. Beyond `stealth`, they are obscured even in the open.
  spectre:
    {name: Spectre, sponsor: wraiths, boss: true, health: 3, speed: 5, ranged: 4, melee: 4,
     stealth: 6, height: 1.6, base: 1, weapons: [needle_carbine, mono_blade], armour: light}
  shade:
    {name: Shade, sponsor: wraiths, cost: 8, speed: 5, ranged: 3, melee: 3,
     stealth: 6, height: 1.5, base: 1, weapons: [needle_carbine], armour: light}
  stalker:
    {name: Stalker, sponsor: wraiths, cost: 8, speed: 6, melee: 4,
     stealth: 6, height: 1.4, base: 1, weapons: [pistol, mono_blade], armour: light}

  # Cheap, with poor guns, heavy armour and strong arms.
  foreman:
    {name: Foreman, sponsor: honos, boss: true, health: 3, melee: 4, toughness: 3,
     height: 1.9, base: 1.4, weapons: [rivet_gun, rock_hammer], armour: heavy}
  miner:
    {name: Miner, sponsor: honos, cost: 5, melee: 3, height: 1.6,
     weapons: [rivet_gun, rock_hammer], armour: heavy}
  loader:
    {name: Loader, sponsor: honos, cost: 10, ranged: 1, melee: 4, toughness: 3,
     height: 2.25, base: 1.6, weapons: [rock_hammer], armour: heavy}

  # Fast, in poor armour.
  warlord:
    {name: Warlord, sponsor: raiders, boss: true, health: 3, speed: 5, ranged: 3, melee: 4,
     height: 1.9, weapons: [scrap_gun, chain_axe]}
  raider:
    {name: Raider, sponsor: raiders, cost: 5, speed: 5, ranged: 3, melee: 3,
     weapons: [scrap_gun, machete]}
  runner:
    {name: Runner, sponsor: raiders, cost: 5, speed: 6, melee: 4, height: 1.5, base: 1,
     weapons: [pistol, chain_axe]}

  # Cheap and middling.
  chief:
    {name: Chief, sponsor: red_claw, boss: true, health: 3, ranged: 3, melee: 3, toughness: 3,
     weapons: [assault_rifle, claw], armour: light}
  blood:
    {name: Blood, sponsor: red_claw, cost: 3, height: 1.7, weapons: [slug_rifle, claw]}
  enforcer:
    {name: Enforcer, sponsor: red_claw, cost: 5, ranged: 3, melee: 3, height: 1.9, base: 1.3,
     weapons: [shotgun, claw], armour: light}

  # Costly, high tech and well armoured.
  prime:
    {name: Prime, sponsor: unity, boss: true, health: 3, ranged: 4, melee: 3, height: 2,
     base: 1.3, weapons: [pulse_rifle], armour: shield}
  adept:
    {name: Adept, sponsor: unity, cost: 8, ranged: 3, height: 1.85,
     weapons: [pulse_rifle], armour: shield}
  sentinel:
    {name: Sentinel, sponsor: unity, cost: 11, melee: 3, toughness: 3, height: 2.2, base: 1.5,
     weapons: [pistol, arc_staff], armour: shield}
