# Format 1, with nearly every key that it has. It must always load as it stands: never edit it.
format: 1
name: Café Yard
ruleset: gang_war
briefing: Two gangs, one crate and a locked door.
theme: street
table: {width: 20, depth: 14, unit: in}
turns: 3
mission: hold
terrain:
  - id: yard
    kind: wall
    polygon: [[7, 1], [13, 1], [13, 5], [7, 5]]
    holes: [[[7.5, 1.5], [12.5, 1.5], [12.5, 4.5], [7.5, 4.5]]]
    name: the yard wall
  - {id: shed, kind: block, polygon: [[1, 1], [4, 1], [4, 4], [1, 4]], height: 2, colour: "#3a6ea5", label: SHED}
  - {id: walk, kind: gantry, polygon: [[4, 1.5], [7, 1.5], [7, 3.5], [4, 3.5]], elevation: 1.7, height: 0.3}
  - {id: gate, kind: door, polygon: [[10, 11], [10.3, 11], [10.3, 14], [10, 14]], locked: true}
  - {id: hatch, kind: door, polygon: [[14, 11], [14.3, 11], [14.3, 14], [14, 14]], open: true}
objectives:
  - {id: square, at: [10, 8], radius: 2}
devices:
  - {id: crate, kind: loot, at: [10, 6.5], name: the takings}
  - {id: panel, kind: terminal, at: [7, 12], opens: [gate]}
profiles:
  bruiser: {name: Bruiser, health: 4, weapons: [nail_gun], armour: apron}
weapons:
  nail_gun: {attack: 3, bands: [1, 0, -1]}
armours:
  apron: {defence: 2}
options:
  obscured: -2
  run: {speed: 2}
sides:
  - id: red
    name: Reds
    briefing: Take the money and go.
    deploy: [[0, 6], [4, 6], [4, 14], [0, 14]]
    scoring:
      - {kind: carry, which: [crate], edge: west, points: 3}
      - {kind: hold, when: end, from_turn: 2}
    sudden_death:
      - {kind: destroy, which: [bo], count: 1}
    units:
      - {id: tim, name: Tim, profile: ganger, at: [2.5, 2.5, 2], facing: 90, weapons: [pistol, shiv], armour: light}
      - {id: zoe, profile: bruiser, gear: [medkit]}
  - id: blue
    units:
      - {id: bo, profile: ganger, at: [17, 8], weapons: [assault_rifle], height: 2, base: 1.6}
      - {id: late, profile: ganger, arrives: {turn: 2, edge: east}}
