# A loot grab. There are five boxes, so the gangs cannot share them out and go home.
format: 1
name: Payday
ruleset: gang_war
theme: street
briefing: >-
  The payroll van has crashed outside the Meridian Bank, and five strongboxes are lying where they
  fell or where the guards dropped them. Two gangs heard the bang. The police are minutes away, and
  each gang has a van waiting at its own end of Bank Street.
table: {width: 36, depth: 27}
turns: 8
mission: loot

terrain:
  # The streets, the market square and the filling station's forecourt.
  - {id: bank_street, kind: road, polygon: [[0, 7.5], [36, 7.5], [36, 12.5], [0, 12.5]]}
  - {id: market_street, kind: road, polygon: [[15.6, 12.5], [20.4, 12.5], [20.4, 27], [15.6, 27]]}
  - {id: square, kind: floor, polygon: [[7.6, 14], [15, 14], [15, 21], [7.6, 21]], colour: sand}
  - {id: forecourt, kind: floor, polygon: [[21.2, 13.2], [29, 13.2], [29, 18.6], [21.2, 18.6]], colour: grey}
  - {id: river_sign, kind: paint, polygon: [[16, 25.2], [20, 25.2], [20, 26.6], [16, 26.6]], colour: white, label: RIVER}
  - {id: bus_stop, kind: paint, polygon: [[27, 7.7], [32.4, 7.7], [32.4, 9.3], [27, 9.3]], colour: yellow, label: BUS}

  # The north side: a pawnshop, a noodle bar, the bank with its portico, and a hotel.
  - {id: pawnshop, kind: building, polygon: [[0, 0], [4.6, 0], [4.6, 5.8], [0, 5.8]], height: 3, colour: brown, label: PAWN, name: the pawnshop}
  - {id: noodle_bar, kind: building, polygon: [[5.4, 0], [10.6, 0], [10.6, 5.8], [5.4, 5.8]], height: 2.5, colour: red, label: NOODLES, name: the noodle bar}
  - {id: pawn_ladder, kind: ladder, polygon: [[2, 5.8], [2.8, 5.8], [2.8, 6.3], [2, 6.3]]}
  - {id: noodle_ladder, kind: ladder, polygon: [[6, 5.8], [6.8, 5.8], [6.8, 6.3], [6, 6.3]], height: 2.5}
  - {id: noodle_sign, kind: barrier, polygon: [[9.8, 3], [10.3, 3], [10.3, 5.5], [9.8, 5.5]], elevation: 2.5, colour: yellow, name: the neon sign}
  - {id: noodle_fans, kind: machine, polygon: [[6, 0.6], [8, 0.6], [8, 1.6], [6, 1.6]], elevation: 2.5, height: 1, name: the kitchen fans}
  - {id: alley_bins, kind: barrels, polygon: [[10.9, 0.4], [12.7, 0.4], [12.7, 1.4], [10.9, 1.4]], name: the bins}
  - {id: bank, kind: building, polygon: [[13, 0], [23.4, 0], [23.4, 3.2], [13, 3.2]], height: 4.5, colour: white, label: MERIDIAN BANK, name: the bank}
  - {id: bank_steps, kind: platform, polygon: [[13, 3.2], [23.4, 3.2], [23.4, 6.2], [13, 6.2]], height: 0.4, colour: sand, name: the bank's steps}
  - {id: column_1, kind: pillar, polygon: [[13.4, 5.2], [14.2, 5.2], [14.2, 6], [13.4, 6]], elevation: 0.4, name: a column}
  - {id: column_2, kind: pillar, polygon: [[16.3, 5.2], [17.1, 5.2], [17.1, 6], [16.3, 6]], elevation: 0.4, name: a column}
  - {id: column_3, kind: pillar, polygon: [[19.3, 5.2], [20.1, 5.2], [20.1, 6], [19.3, 6]], elevation: 0.4, name: a column}
  - {id: column_4, kind: pillar, polygon: [[22.2, 5.2], [23, 5.2], [23, 6], [22.2, 6]], elevation: 0.4, name: a column}
  - {id: hotel, kind: building, polygon: [[25.6, 0], [36, 0], [36, 5.8], [29, 5.8], [29, 4.4], [25.6, 4.4]], colour: teal, label: HOTEL, name: the hotel}
  - {id: hotel_ladder, kind: ladder, polygon: [[33, 5.8], [33.8, 5.8], [33.8, 6.3], [33, 6.3]]}
  - {id: fire_escape, kind: ladder, polygon: [[25.1, 2], [25.6, 2], [25.6, 2.8], [25.1, 2.8]]}
  - {id: hotel_tank, kind: tank, polygon: [[35.2, 2.1], [34.6, 2.7], [33.8, 2.7], [33.2, 2.1], [33.2, 1.3], [33.8, 0.7], [34.6, 0.7], [35.2, 1.3]], elevation: 3, height: 1.6, name: the water tank}
  - {id: hotel_stairhead, kind: block, polygon: [[28.4, 1.8], [30, 1.8], [30, 4.2], [28.4, 4.2]], elevation: 3, height: 2, colour: grey, name: the stairhead}
  - {id: hotel_fans, kind: machine, polygon: [[25.9, 3.2], [27.1, 3.2], [27.1, 4.1], [25.9, 4.1]], elevation: 3, height: 1, name: the roof fans}

  # Bank Street: the wreck, and the traffic that stopped for it.
  - {id: van, kind: container, polygon: [[17.9, 7.1], [20.1, 11.1], [18.1, 12.1], [15.9, 8.1]], height: 2.2, colour: black, label: PAYROLL, name: the payroll van}
  - {id: taxi, kind: car, polygon: [[10.7, 8.2], [13.8, 7.4], [14.1, 9], [11, 9.8]], colour: yellow, name: the taxi}
  - {id: lorry, kind: container, polygon: [[5.8, 11.3], [6.5, 9.3], [10.2, 10.7], [9.5, 12.7]], height: 2.2, colour: white, label: FISH, name: the fish lorry}
  - {id: saloon, kind: car, polygon: [[22, 9.9], [25, 11], [24.4, 12.5], [21.4, 11.4]], colour: blue, name: the blue car}
  - {id: bus, kind: container, polygon: [[25.9, 7.2], [31.4, 8.4], [30.9, 10.4], [25.4, 9.2]], height: 2.2, colour: green, label: CITY 41, name: the bus}

  # The market square, between a tenement and the arcade.
  - {id: tenement, kind: building, polygon: [[0, 14.2], [5.6, 14.2], [5.6, 21], [3, 21], [3, 27], [0, 27]], colour: sand, name: the tenement}
  - {id: tenement_ladder, kind: ladder, polygon: [[2.4, 13.7], [3.2, 13.7], [3.2, 14.2], [2.4, 14.2]]}
  - {id: tenement_vents, kind: machine, polygon: [[4.4, 17], [5.3, 17], [5.3, 19], [4.4, 19]], elevation: 3, height: 1, name: the roof vents}
  - {id: stall_1, kind: counter, polygon: [[8, 14.8], [10.6, 14.8], [10.6, 15.9], [8, 15.9]], colour: red, name: the fruit stall}
  - {id: stall_2, kind: counter, polygon: [[13.4, 14.2], [14.5, 14.2], [14.5, 16.8], [13.4, 16.8]], colour: green, name: the herb stall}
  - {id: stall_3, kind: counter, polygon: [[7.8, 18.6], [10.4, 19.1], [10.2, 20.2], [7.6, 19.7]], colour: blue, name: the fish stall}
  - {id: statue, kind: pillar, polygon: [[13.4, 19.5], [12.9, 20], [12.3, 20], [11.8, 19.5], [11.8, 18.9], [12.3, 18.4], [12.9, 18.4], [13.4, 18.9]], height: 2.6, name: the statue}
  - {id: arcade, kind: building, polygon: [[6, 23], [14.4, 23], [14.4, 27], [6, 27]], height: 2.5, colour: blue, label: ARCADE, name: the arcade}
  - {id: arcade_ladder, kind: ladder, polygon: [[10, 22.5], [10.8, 22.5], [10.8, 23], [10, 23]], height: 2.5}
  - {id: arcade_sign, kind: barrier, polygon: [[11.8, 23.2], [14.2, 23.2], [14.2, 23.7], [11.8, 23.7]], elevation: 2.5, colour: orange, name: the arcade's sign}
  - {id: arcade_fans, kind: machine, polygon: [[6.6, 25], [7.8, 25], [7.8, 26.4], [6.6, 26.4]], elevation: 2.5, height: 1, name: the roof fans}

  # The filling station and its workshop. A footbridge crosses Market Street.
  - {id: pump_1, kind: machine, polygon: [[23, 14.6], [23.9, 14.6], [23.9, 16], [23, 16]], colour: red, name: a fuel pump}
  - {id: pump_2, kind: machine, polygon: [[26.4, 14.6], [27.3, 14.6], [27.3, 16], [26.4, 16]], colour: red, name: a fuel pump}
  - {id: station, kind: building, polygon: [[30, 14], [36, 14], [36, 19.4], [30, 19.4]], height: 2.5, colour: grey, label: FUEL, name: the filling station}
  - {id: station_ladder, kind: ladder, polygon: [[33, 13.5], [33.8, 13.5], [33.8, 14], [33, 14]], height: 2.5}
  - {id: station_sign, kind: barrier, polygon: [[30.3, 14.3], [30.8, 14.3], [30.8, 16.8], [30.3, 16.8]], elevation: 2.5, colour: red, name: the station's sign}
  - {id: workshop, kind: building, polygon: [[21.6, 20.6], [27.6, 20.6], [27.6, 27], [21.6, 27]], height: 2.5, colour: orange, label: TYRES, name: the workshop}
  - {id: workshop_stairs, kind: stairs, polygon: [[27.6, 21], [29.6, 21], [29.6, 22.4], [27.6, 22.4]], height: 2.5}
  - {id: workshop_fans, kind: machine, polygon: [[22, 21], [23.8, 21], [23.8, 21.9], [22, 21.9]], elevation: 2.5, height: 1, name: the roof fans}
  - {id: footbridge, kind: gantry, polygon: [[14.4, 23], [21.6, 23], [21.6, 25], [14.4, 25]], elevation: 2.2, name: the footbridge}
  - {id: yard_fence, kind: fence, polygon: [[31.6, 21.4], [36, 21.4], [36, 21.6], [31.6, 21.6]]}
  - {id: wreck, kind: car, polygon: [[31.6, 24.5], [34.4, 22.9], [35.2, 24.3], [32.4, 25.9]], colour: brown, name: the wreck}
  - {id: tyres, kind: barrels, polygon: [[24.6, 19.4], [26.6, 19.4], [26.6, 20.4], [24.6, 20.4]], colour: black, name: the tyres}

  # Market Street: roadworks and a parked car are the only cover.
  - {id: roadworks, kind: hazard, polygon: [[15.8, 17.4], [17.8, 17.4], [17.8, 20.4], [15.8, 20.4]]}
  - {id: works_barrier, kind: barrier, polygon: [[15.7, 16.8], [18.1, 17.1], [18.1, 17.6], [15.7, 17.3]]}
  - {id: parked_car, kind: car, polygon: [[18.9, 18.3], [20.5, 18.5], [20.3, 21.7], [18.7, 21.5]], colour: white, name: the parked car}

devices:
  - {id: box_1, kind: loot, name: strongbox 1, at: [18.2, 4.2, 0.4]}
  - {id: box_2, kind: loot, name: strongbox 2, at: [11.4, 17.2]}
  - {id: box_3, kind: loot, name: strongbox 3, at: [25.1, 17.4]}
  - {id: box_4, kind: loot, name: strongbox 4, at: [17.6, 13.2]}
  - {id: box_5, kind: loot, name: strongbox 5, at: [17.6, 21.6]}

sides:
  - id: red
    name: Raiders
    sponsor: raiders
    briefing: >-
      Use a strongbox to lift it, and carry it off the west edge for 3 points. Each enemy down is
      1 more. Most points wins, unless a gang is wiped out. You have the numbers: let the runners
      carry, and send the rest after any Wraith with a box.
    deploy: [[0, 0], [6, 0], [6, 17], [0, 17]]
    units:
      - {id: mother, name: Mother Rust, profile: warlord, at: [5, 9.2], armour: light, gear: [medkit]}
      - {id: gash, name: Gash, profile: raider, at: [3.6, 4.4, 3]}
      - {id: sprocket, name: Sprocket, profile: raider, at: [5, 10.8], gear: [smoke_grenade]}
      - {id: hob, name: Hob, profile: raider, at: [5, 12.6]}
      - {id: fen, name: Fen, profile: raider, at: [3.4, 11.6]}
      - {id: tack, name: Tack, profile: raider, at: [3.4, 13.4]}
      - {id: rivet, name: Rivet, profile: raider, at: [2, 10.6]}
      - {id: zip, name: Zip, profile: runner, at: [5.2, 7.4], gear: [smoke_grenade]}
      - {id: magpie, name: Magpie, profile: runner, at: [3.6, 9.6]}
  - id: blue
    name: Wraiths
    sponsor: wraiths
    briefing: >-
      Use a strongbox to lift it, and carry it off the east edge for 2 points. Nobody pays you for
      bodies. Most points wins, unless a gang is wiped out. Beyond 6 in you are always obscured,
      and a carrier who falls drops the box: keep your distance, and pick them off.
    deploy: [[30, 0], [36, 0], [36, 17], [30, 17]]
    scoring: [{kind: carry, points: 2}]
    units:
      - {id: vesper, name: Vesper, profile: spectre, at: [31.8, 9.4], gear: [medkit]}
      - {id: rime, name: Rime, profile: shade, at: [30.8, 3, 3]}
      - {id: hush, name: Hush, profile: shade, at: [31.6, 15.4, 2.5]}
      - {id: sliver, name: Sliver, profile: shade, at: [30.8, 11.4], gear: [smoke_grenade]}
      - {id: gloam, name: Gloam, profile: stalker, at: [32.6, 12]}
      - {id: dusk, name: Dusk, profile: stalker, at: [31, 7.2], gear: [smoke_grenade]}
