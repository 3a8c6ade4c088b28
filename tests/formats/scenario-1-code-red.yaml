# Format 1, with Code Red's keys. It must always load as it stands: never edit it.
format: 1
name: The Ditch
ruleset: code_red
table: {width: 30, depth: 20}
picture: {file: ditch.png, at: [1, 2], width: 28, turn: 5, opacity: 0.5}
turns: 3
earliest_end: 2
stalemate: taliban
roll_for_edges: true
weapons:
  old_rifle: {name: Old rifle, range: 12, dice: 1}
figures:
  elder: {name: Elder, weapons: [old_rifle]}
sides:
  - id: usmc
    supports: [mortars]
    planned: {real: 1}
    scoring: [{kind: destroy, counting: casualties}]
    units:
      - {id: truck, profile: humvee, squad: first}
      - {id: alpha, profile: fireteam, squad: first, aboard: truck}
      - {id: sarge, profile: usmc_squad_leader, attached: [observer], command: 2}
  - id: taliban
    faction: taliban
    points: 1000
    tables: {local_fighters: 1}
    ambushes: true
    ieds: {real: 1, at: [[15, 5], [15, 10], [15, 15]]}
    units:
      - {id: cell, profile: rpg_cell, attached: [elder], training: regular, morale: 1}
