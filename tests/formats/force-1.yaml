format: 1
name: "Zoë's \"Dock\" Rats [2]"
ruleset: gang_war
budget: 100
force:
  sponsor: raiders
  units:
    - {id: vex, profile: warlord, name: Vex, armour: light, gear: [medkit]}
    - {id: rook, profile: raider, name: Rook, weapons: [assault_rifle, machete]}
    - {id: juno, profile: raider, name: Juno}
    - {id: sprat, profile: runner, gear: [smoke_grenade]}
    - {id: hired_gun, profile: enforcer, name: Brick}
