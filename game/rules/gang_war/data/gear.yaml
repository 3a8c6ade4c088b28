# Weapons, armour and devices. A ranged weapon has `bands`: the dice it gains at close, medium
# and long range. Anything with a `sponsor` is that sponsor's own.
weapons:
  pistol: {name: Pistol, attack: 1, bands: [0, 0, -1], cost: 1, outline: pistol} # D: 1d6
  assault_rifle: {name: Assault rifle, attack: 2, bands: [1, 0, -1], cost: 5, outline: rifle} # D
  shiv: {name: Shiv, attack: 1, cost: 0, outline: blade} # D
  unarmed: {name: Bare hands, attack: 1, cost: 0, outline: none}
  shotgun: {name: Shotgun, attack: 2, bands: [2, -1, -2], cost: 4, outline: shotgun}
  machete: {name: Machete, attack: 2, cost: 2, outline: blade}

  marksman_rifle:
    {name: Marksman rifle, attack: 2, bands: [-1, 0, 0], cost: 5, outline: long, sponsor: earth_force}
  support_gun:
    {name: Support gun, attack: 3, bands: [0, 0, -1], cost: 8, outline: heavy, sponsor: earth_force}
  needle_carbine:
    {name: Needle carbine, attack: 2, bands: [0, 0, 0], cost: 5, outline: smg, sponsor: wraiths}
  mono_blade: {name: Mono blade, attack: 3, cost: 4, outline: blade, sponsor: wraiths}
  rivet_gun:
    {name: Rivet gun, attack: 1, bands: [1, 0, -1], cost: 1, outline: smg, sponsor: honos}
  rock_hammer: {name: Rock hammer, attack: 3, cost: 3, outline: hammer, sponsor: honos}
  scrap_gun:
    {name: Scrap gun, attack: 2, bands: [1, 0, -2], cost: 3, outline: smg, sponsor: raiders}
  chain_axe: {name: Chain axe, attack: 3, cost: 3, outline: axe, sponsor: raiders}
  slug_rifle:
    {name: Slug rifle, attack: 2, bands: [0, 0, -1], cost: 3, outline: rifle, sponsor: red_claw}
  claw: {name: Claw, attack: 2, cost: 1, outline: blade, sponsor: red_claw}
  pulse_rifle:
    {name: Pulse rifle, attack: 3, bands: [0, -1, -1], cost: 7, outline: rifle, sponsor: unity}
  arc_staff: {name: Arc staff, attack: 3, cost: 4, outline: hammer, sponsor: unity}

armours:
  none: {name: No armour, defence: 0, cost: 0}
  basic: {name: Basic armour, defence: 1, cost: 1} # D
  light: {name: Light armour, defence: 2, cost: 2} # D
  medium: {name: Medium armour, defence: 3, cost: 4, sponsor: earth_force}
  heavy: {name: Heavy armour, defence: 4, slows: 0.5, cost: 4, sponsor: honos}
  shield: {name: Shield field, defence: 4, cost: 6, sponsor: unity}

gear:
  medkit: {name: Medkit, cost: 2}
  smoke_grenade: {name: Smoke grenade, cost: 1}
