format: 1
name: Valley Group
ruleset: code_red
budget: 400
force:
  faction: taliban
  supports: [mortars]
  tables: {local_fighters: 2, ieds: 1}
  ambushes: true
  ieds: {real: 2}
  planned: {real: 1}
  units:
    - {id: elder, profile: taliban_commander, name: The elder, attached: [observer]}
    - {id: pickup, profile: technical, squad: first}
    - {id: cell, profile: rpg_cell, squad: first, aboard: pickup}
