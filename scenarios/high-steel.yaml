# A fight on four levels: the yard, the decks at 1.4 in, the roofs at 3 and the tower at 5.5.
format: 1
name: High Steel
ruleset: gang_war
theme: industrial
briefing: >-
  Refinery Four feeds half the city, and tonight nobody is at the controls. Unity means to turn
  its output to ends of its own. The Wraiths are paid to see that it does not. Everything that
  matters is a long way up, and some of the walkways have rusted through.
table: {width: 36, depth: 26}
turns: 6
mission: hold

terrain:
  # The ground: the works road, a siding and the bund round the tanks.
  - {id: works_road, kind: road, polygon: [[0, 11], [11.5, 11], [11.5, 17.4], [24.5, 17.4], [24.5, 8.5], [36, 8.5], [36, 12], [28, 12], [28, 20.4], [8, 20.4], [8, 14.5], [0, 14.5]]}
  - {id: bund, kind: floor, polygon: [[9.2, 0.3], [28, 0.3], [28, 6.9], [9.2, 6.9]]}
  - {id: siding, kind: rails, polygon: [[0, 23.2], [8, 23.2], [8, 24.6], [0, 24.6]]}
  - {id: west_crossing, kind: hazard, polygon: [[8.2, 15], [11.3, 15], [11.3, 15.8], [8.2, 15.8]]}
  - {id: works_sign, kind: paint, polygon: [[29.5, 12.4], [35, 12.4], [35, 14], [29.5, 14]], colour: yellow, label: REFINERY 4}
  - {id: settling_pond, kind: water, polygon: [[24, 23], [31, 23], [31, 25.6], [24, 25.6]], name: the settling pond}

  # The cracking tower: a wide lower deck, and stairs on two sides to the top.
  - {id: tower_deck, kind: building, polygon: [[14.5, 8], [22.5, 8], [23.5, 9], [23.5, 17], [13.5, 17], [12.5, 16], [12.5, 10]], colour: grey, name: the tower's deck}
  - {id: tower, kind: building, polygon: [[15.6, 10.2], [20.6, 10.2], [20.6, 14.8], [15.6, 14.8]], elevation: 3, height: 2.5, colour: red, name: the tower}
  - {id: tower_west_stairs, kind: stairs, polygon: [[14.2, 12.8], [15.6, 12.8], [15.6, 14.6], [14.2, 14.6]], elevation: 3, height: 2.5}
  - {id: tower_east_stairs, kind: stairs, polygon: [[20.6, 10.4], [22, 10.4], [22, 12.2], [20.6, 12.2]], elevation: 3, height: 2.5}
  - {id: flare, kind: tank, polygon: [[17.2, 11.4], [16.8, 11.8], [16.2, 11.8], [15.8, 11.4], [15.8, 10.8], [16.2, 10.4], [16.8, 10.4], [17.2, 10.8]], elevation: 5.5, height: 1.8, colour: white, name: the flare stack}
  - {id: tower_valves, kind: machine, polygon: [[19.6, 13.2], [20.4, 13.2], [20.4, 14.6], [19.6, 14.6]], elevation: 5.5, height: 0.9, name: the valve gear}
  - {id: deck_pump, kind: machine, polygon: [[12.8, 14.4], [13.6, 14.4], [13.6, 15.8], [12.8, 15.8]], elevation: 3, height: 1, colour: yellow, name: the pump}
  - {id: deck_pipe, kind: pipe, polygon: [[22.7, 12.4], [23.3, 12.4], [23.3, 14.6], [22.7, 14.6]], elevation: 3, name: the steam pipe}
  - {id: deck_west_ladder, kind: ladder, polygon: [[12, 11.6], [12.5, 11.6], [12.5, 12.4], [12, 12.4]]}
  - {id: deck_east_ladder, kind: ladder, polygon: [[23.5, 10.4], [24, 10.4], [24, 11.2], [23.5, 11.2]]}

  # The boiler house. Its gantry leads to the first tank, and from there it is a leap to the second.
  - {id: boiler_house, kind: building, polygon: [[0.8, 1.2], [7.4, 1.2], [7.4, 8.4], [3.6, 8.4], [3.6, 6], [0.8, 6]], colour: brown, label: BOILERS, name: the boiler house}
  - {id: chimney, kind: tank, polygon: [[3.3, 3.1], [2.7, 3.7], [1.9, 3.7], [1.3, 3.1], [1.3, 2.3], [1.9, 1.7], [2.7, 1.7], [3.3, 2.3]], elevation: 3, height: 3, colour: black, name: the chimney}
  - {id: boiler_vents, kind: machine, polygon: [[6.2, 5.6], [7.1, 5.6], [7.1, 8], [6.2, 8]], elevation: 3, height: 1.2, name: the boiler vents}
  - {id: boiler_ladder, kind: ladder, polygon: [[4.4, 8.4], [5.2, 8.4], [5.2, 8.9], [4.4, 8.9]]}
  - {id: tank_gantry, kind: gantry, polygon: [[7.4, 2.6], [10.1, 2.6], [10.1, 4.6], [7.4, 4.6]], elevation: 2.7}
  - {id: tank_1, kind: tank, polygon: [[14.9, 4.3], [14.2, 5.5], [13, 6.2], [11.6, 6.2], [10.4, 5.5], [9.7, 4.3], [9.7, 2.9], [10.4, 1.7], [11.6, 1], [13, 1], [14.2, 1.7], [14.9, 2.9]], colour: white, label: T1, name: tank 1}
  - {id: tank_2, kind: tank, polygon: [[21.2, 4.2], [20.5, 5.5], [19.2, 6.2], [17.6, 6.2], [16.3, 5.5], [15.6, 4.2], [15.6, 2.6], [16.3, 1.3], [17.6, 0.6], [19.2, 0.6], [20.5, 1.3], [21.2, 2.6]], colour: teal, label: T2, name: tank 2}
  - {id: tank_hatch, kind: machine, polygon: [[13, 1.7], [13.9, 1.7], [13.9, 2.9], [13, 2.9]], elevation: 3, height: 1, name: the tank hatch}
  - {id: north_gantry, kind: gantry, polygon: [[17.4, 5.9], [19.4, 5.9], [19.4, 8], [17.4, 8]], elevation: 2.7}

  # The filling deck, a half-way step to tank 2 from the east.
  - {id: filling_deck, kind: platform, polygon: [[21.2, 1.2], [27.5, 1.2], [27.5, 5.8], [21.2, 5.8]], height: 1.4, name: the filling deck}
  - {id: filling_stairs, kind: stairs, polygon: [[27.5, 3.6], [29, 3.6], [29, 5.4], [27.5, 5.4]], height: 1.4}
  - {id: tank_stairs, kind: stairs, polygon: [[21.2, 2.6], [22.6, 2.6], [22.6, 4.2], [21.2, 4.2]], elevation: 1.4, height: 1.6}
  - {id: filling_drums, kind: barrels, polygon: [[24, 4.6], [26, 4.6], [26, 5.6], [24, 5.6]], elevation: 1.4}
  - {id: filling_pump, kind: machine, polygon: [[24.6, 1.4], [26.4, 1.4], [26.4, 2.4], [24.6, 2.4]], elevation: 1.4, height: 1.2, colour: orange, name: the filling pump}
  - {id: tank_3, kind: tank, polygon: [[35.1, 3.3], [34.6, 4.2], [33.7, 4.7], [32.7, 4.7], [31.8, 4.2], [31.3, 3.3], [31.3, 2.3], [31.8, 1.4], [32.7, 0.9], [33.7, 0.9], [34.6, 1.4], [35.1, 2.3]], height: 4, colour: white, label: T3, name: tank 3}
  - {id: tanker, kind: container, polygon: [[27.6, 7.1], [29.4, 7.9], [27.6, 12.1], [25.8, 11.3]], height: 2.2, colour: yellow, label: FUEL, name: the tanker}
  - {id: east_main, kind: pipe, polygon: [[30.4, 6.6], [35.6, 6.6], [35.6, 7.3], [30.4, 7.3]], name: the fuel main}

  # The control block, with a gantry to the tower and another to the pump house.
  - {id: control, kind: building, polygon: [[28.8, 14.8], [35.2, 14.8], [35.2, 22], [28.8, 22]], colour: blue, label: CONTROL, name: the control block}
  - {id: control_ladder, kind: ladder, polygon: [[32, 14.3], [32.8, 14.3], [32.8, 14.8], [32, 14.8]]}
  - {id: control_plant, kind: block, polygon: [[28.8, 17.4], [30.2, 17.4], [30.2, 19.6], [28.8, 19.6]], elevation: 3, height: 2, colour: grey, name: the lift head}
  - {id: control_fans, kind: machine, polygon: [[33.4, 19.4], [34.6, 19.4], [34.6, 21.4], [33.4, 21.4]], elevation: 3, height: 1, name: the roof fans}
  - {id: east_gantry, kind: gantry, polygon: [[23.5, 15], [28.8, 15], [28.8, 17], [23.5, 17]], elevation: 2.7}
  - {id: pump_gantry, kind: gantry, polygon: [[22, 21.6], [28.8, 19.9], [28.8, 21.9], [22, 23.6]], elevation: 2.7}
  - {id: yard_drums, kind: barrels, polygon: [[25, 13.2], [26.8, 13.2], [26.8, 14.2], [25, 14.2]]}

  # The pump house. The walkway from the tower has a gap in it to leap.
  - {id: pump_house, kind: building, polygon: [[14.5, 20.6], [22, 20.6], [22, 25.4], [14.5, 25.4]], colour: green, label: PUMPS, name: the pump house}
  - {id: pump_motor, kind: machine, polygon: [[19.8, 20.9], [21.6, 20.9], [21.6, 21.7], [19.8, 21.7]], elevation: 3, height: 1, name: the pump motor}
  - {id: pump_vents, kind: machine, polygon: [[15.8, 20.9], [16.6, 20.9], [16.6, 22.1], [15.8, 22.1]], elevation: 3, height: 1, name: the roof vents}
  - {id: broken_north, kind: gantry, polygon: [[17.2, 17], [19.2, 17], [19.2, 18.4], [17.2, 18.4]], elevation: 2.7, name: the broken walkway}
  - {id: broken_south, kind: gantry, polygon: [[17.2, 19.2], [19.2, 19.2], [19.2, 20.6], [17.2, 20.6]], elevation: 2.7, name: the broken walkway}
  - {id: fallen_pipe, kind: pipe, polygon: [[21.2, 17.7], [22.5, 19.5], [22, 19.9], [20.7, 18.1]], name: the fallen pipe}

  # The loading dock and the west yard.
  - {id: dock, kind: platform, polygon: [[8, 21], [14.5, 21], [14.5, 25.4], [8, 25.4]], height: 1.4, name: the loading dock}
  - {id: dock_stairs, kind: stairs, polygon: [[6.5, 21.1], [8, 21.1], [8, 22.7], [6.5, 22.7]], height: 1.4}
  - {id: pump_stairs, kind: stairs, polygon: [[13.1, 22.8], [14.5, 22.8], [14.5, 24.6], [13.1, 24.6]], elevation: 1.4, height: 1.6}
  - {id: dock_crate, kind: crate, polygon: [[10.9, 21.1], [12.2, 21.4], [11.9, 22.7], [10.6, 22.4]], elevation: 1.4}
  - {id: dock_drums, kind: barrels, polygon: [[9, 24.2], [11, 24.2], [11, 25.2], [9, 25.2]], elevation: 1.4}
  - {id: wagon, kind: container, polygon: [[1, 22.8], [6, 22.8], [6, 25], [1, 25]], height: 2.2, colour: red, name: the rail wagon}
  - {id: transformer, kind: machine, polygon: [[7.2, 15.8], [8.8, 15.8], [8.8, 18.6], [7.2, 18.6]], height: 2.2, colour: grey, name: the transformer}
  - {id: west_main, kind: pipe, polygon: [[0.4, 16.6], [5, 16.6], [5, 17.3], [0.4, 17.3]], name: the steam main}
  - {id: west_barrier, kind: barrier, polygon: [[9.4, 10.9], [9.9, 11], [9.4, 13.5], [8.9, 13.4]]}
  - {id: separator, kind: tank, polygon: [[11.5, 8.9], [10.9, 9.5], [9.9, 9.5], [9.3, 8.9], [9.3, 7.9], [9.9, 7.3], [10.9, 7.3], [11.5, 7.9]], height: 2.4, colour: orange, name: the separator}

objectives:
  - {id: A, at: [18.1, 12.7, 5.5]}
  - {id: B, at: [18.2, 23.4, 3]}

devices:
  - {id: feed, kind: terminal, name: the feed valve, at: [18.4, 2.4, 3]}
  - {id: steam, kind: terminal, name: the steam valve, at: [15.2, 16.2, 3]}

sides:
  - id: red
    name: Wraiths
    sponsor: wraiths
    briefing: >-
      Each objective and each valve scores a point a turn, and each enemy down is 2 more. A valve is
      yours from the moment you Use it until Unity does. Beyond 6 in you are always obscured, so
      keep your distance until you can close with a blade.
    deploy: [[0, 0], [6.5, 0], [6.5, 26], [0, 26]]
    scoring: [{kind: hold}, {kind: destroy, points: 2}]
    units:
      - {id: sable, name: Sable, profile: spectre, at: [5.8, 12], gear: [medkit]}
      - {id: moth, name: Moth, profile: shade, at: [5.4, 3.6, 3], gear: [smoke_grenade]}
      - {id: ash, name: Ash, profile: shade, at: [5.8, 18.2]}
      - {id: whisper, name: Whisper, profile: shade, at: [5.6, 20.4]}
      - {id: veil, name: Veil, profile: shade, at: [5.6, 10]}
      - {id: nyx, name: Nyx, profile: stalker, at: [5.8, 14], gear: [smoke_grenade]}
  - id: blue
    name: Unity
    sponsor: unity
    briefing: >-
      Each objective and each valve scores a point a turn, and each enemy down is 2 more. A valve is
      yours from the moment you Use it until the Wraiths do. You are slower, but the gantries are on
      your side: take the high ground, and close to 6 in, where their cloaks fail.
    deploy: [[29.5, 0], [36, 0], [36, 26], [29.5, 26]]
    scoring: [{kind: hold}, {kind: destroy, points: 2}]
    units:
      - {id: first, name: First Voice, profile: prime, at: [31, 16.2, 3], gear: [medkit]}
      - {id: cadence, name: Cadence, profile: adept, at: [31, 20.8, 3]}
      - {id: chord, name: Chord, profile: adept, at: [30.2, 4.6], gear: [smoke_grenade]}
      - {id: echo, name: Echo, profile: adept, at: [30.4, 9.4], armour: light}
      - {id: bastion, name: Bastion, profile: sentinel, at: [30.4, 12]}
