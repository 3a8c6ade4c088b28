# A wipe-out indoors. Either terminal unlocks the strong room in the middle.
format: 1
name: Lockdown
ruleset: gang_war
theme: interior
briefing: >-
  Red Claw came in through the garage of Assay Station 12, and the alarm sealed the outer doors
  behind them. The Honos night shift is sealed in too, with its hammers. The doors stay shut until
  morning, and the month's platinum is in the strong room.
table: {width: 33, depth: 22}
turns: 7
mission: wipe_out
options:
  terrain: {wall: {standable: false}} # The walls reach the ceiling.

terrain:
  # The floors, and the outer wall round them all.
  - {id: bunks, kind: floor, polygon: [[0.3, 0.3], [7.5, 0.3], [7.5, 6], [0.3, 6]], colour: brown, label: BUNKS}
  - {id: canteen, kind: floor, polygon: [[7.8, 0.3], [19, 0.3], [19, 6], [7.8, 6]], colour: sand, label: CANTEEN}
  - {id: sick_bay, kind: floor, polygon: [[19.3, 0.3], [25.2, 0.3], [25.2, 6], [19.3, 6]], colour: white, label: SICK BAY}
  - {id: security, kind: floor, polygon: [[7.8, 9.6], [13, 9.6], [13, 15], [7.8, 15]], colour: blue, label: SECURITY}
  - {id: strong_room, kind: floor, polygon: [[13.3, 9.6], [19.7, 9.6], [19.7, 15], [13.3, 15]], colour: red}
  - {id: lab, kind: floor, polygon: [[20, 9.6], [25.2, 9.6], [25.2, 15], [20, 15]], colour: teal, label: ASSAY}
  - {id: garage, kind: road, polygon: [[25.5, 9.6], [32.7, 9.6], [32.7, 21.7], [25.5, 21.7]]}
  - {id: ore_line, kind: rails, polygon: [[0.3, 18], [21, 18], [21, 19.4], [0.3, 19.4]]}
  - {id: vault_apron, kind: hazard, polygon: [[14.8, 8.6], [18.2, 8.6], [18.2, 9.3], [14.8, 9.3]]}
  - {id: outer_wall, kind: wall, polygon: [[0, 0], [33, 0], [33, 22], [0, 22]], holes: [[[0.3, 0.3], [32.7, 0.3], [32.7, 21.7], [0.3, 21.7]]], name: the outer wall}

  # The north rooms: bunks, canteen, sick bay and stores, with a door from each to the next.
  - {id: bunks_wall, kind: wall, polygon: [[7.5, 0.3], [7.8, 0.3], [7.8, 3.2], [7.5, 3.2]]}
  - {id: bunks_door, kind: door, polygon: [[7.5, 3.2], [7.8, 3.2], [7.8, 5.4], [7.5, 5.4]], name: the bunk room door}
  - {id: north_wall_1, kind: wall, polygon: [[4, 6], [7.5, 6], [7.5, 5.4], [7.8, 5.4], [7.8, 6], [10.5, 6], [10.5, 6.3], [4, 6.3]]}
  - {id: north_wall_2, kind: wall, polygon: [[0.3, 6], [1.8, 6], [1.8, 6.3], [0.3, 6.3]]}
  - {id: canteen_door, kind: door, polygon: [[10.5, 6], [12.9, 6], [12.9, 6.3], [10.5, 6.3]], name: the canteen door, open: true}
  - {id: north_wall_3, kind: wall, polygon: [[12.9, 6], [19, 6], [19, 3], [19.3, 3], [19.3, 6], [21, 6], [21, 6.3], [12.9, 6.3]]}
  - {id: galley_wall, kind: wall, polygon: [[19, 0.3], [19.3, 0.3], [19.3, 0.8], [19, 0.8]]}
  - {id: galley_door, kind: door, polygon: [[19, 0.8], [19.3, 0.8], [19.3, 3], [19, 3]], name: the galley door}
  - {id: sick_bay_door, kind: door, polygon: [[21, 6], [23.2, 6], [23.2, 6.3], [21, 6.3]], name: the sick bay door, open: true}
  - {id: north_wall_4, kind: wall, polygon: [[23.2, 6], [25.2, 6], [25.2, 5.2], [25.5, 5.2], [25.5, 6], [28.5, 6], [28.5, 6.3], [23.2, 6.3]]}
  - {id: stores_wall, kind: wall, polygon: [[25.2, 0.3], [25.5, 0.3], [25.5, 3], [25.2, 3]]}
  - {id: stores_door, kind: door, polygon: [[25.2, 3], [25.5, 3], [25.5, 5.2], [25.2, 5.2]], name: the stores door}
  - {id: north_wall_5, kind: wall, polygon: [[31, 6], [32.7, 6], [32.7, 6.3], [31, 6.3]]}
  - {id: bunk_1, kind: counter, polygon: [[0.6, 0.5], [1.8, 0.5], [1.8, 3], [0.6, 3]], height: 0.8, colour: blue, name: a bunk}
  - {id: bunk_2, kind: counter, polygon: [[3.8, 0.5], [5, 0.5], [5, 3], [3.8, 3]], height: 0.8, colour: blue, name: a bunk}
  - {id: table_1, kind: counter, polygon: [[10, 1.2], [11.2, 1.2], [11.2, 4], [10, 4]], name: a canteen table}
  - {id: table_2, kind: counter, polygon: [[13.8, 1.8], [14.9, 2.2], [14, 4.6], [12.9, 4.2]], name: a canteen table}
  - {id: servery, kind: counter, polygon: [[16.4, 2.8], [17.2, 2.8], [17.2, 6], [16.4, 6]], colour: white, name: the servery}
  - {id: sick_bed, kind: counter, polygon: [[21.6, 0.5], [22.8, 0.5], [22.8, 2.9], [21.6, 2.9]], height: 0.8, colour: white, name: the sick bed}
  - {id: shelves, kind: crate, polygon: [[28, 0.5], [32.4, 0.5], [32.4, 1.7], [28, 1.7]], height: 2, name: the shelves}

  # The main corridor. A stalled cart and a bulkhead keep it from being a shooting gallery.
  - {id: bulkhead_door, kind: door, polygon: [[7.5, 6.3], [7.8, 6.3], [7.8, 9.3], [7.5, 9.3]], name: the west bulkhead, open: true}
  - {id: east_bulkhead, kind: door, polygon: [[25.2, 6.3], [25.5, 6.3], [25.5, 9.3], [25.2, 9.3]], name: the east bulkhead}
  - {id: lockers, kind: machine, polygon: [[13.4, 6.3], [15.4, 6.3], [15.4, 7.3], [13.4, 7.3]], height: 2.2, colour: grey, name: the lockers}
  - {id: cart, kind: crate, polygon: [[18.6, 8.2], [20.2, 8.2], [20.2, 9.3], [18.6, 9.3]], name: the cart}

  # The security office, the strong room and the assay lab.
  - {id: dock_wall, kind: wall, polygon: [[0.3, 9.3], [3, 9.3], [3, 9.6], [0.3, 9.6]]}
  - {id: security_wall_1, kind: wall, polygon: [[5.5, 9.3], [10.4, 9.3], [10.4, 9.6], [7.8, 9.6], [7.8, 11.4], [7.5, 11.4], [7.5, 9.6], [5.5, 9.6]]}
  - {id: security_door, kind: door, polygon: [[10.4, 9.3], [12.6, 9.3], [12.6, 9.6], [10.4, 9.6]], name: the security door}
  - {id: dock_door, kind: door, polygon: [[7.5, 11.4], [7.8, 11.4], [7.8, 13.6], [7.5, 13.6]], name: the dock door}
  - {id: vault_west, kind: wall, polygon: [[12.6, 9.3], [15.2, 9.3], [15.2, 9.6], [13.3, 9.6], [13.3, 15], [15.2, 15], [15.2, 15.3], [12.6, 15.3], [12.6, 15], [13, 15], [13, 9.6], [12.6, 9.6]], name: the strong room wall}
  - {id: vault_east, kind: wall, polygon: [[17.8, 9.3], [22.4, 9.3], [22.4, 9.6], [20, 9.6], [20, 15], [20.6, 15], [20.6, 15.3], [17.8, 15.3], [17.8, 15], [19.7, 15], [19.7, 9.6], [17.8, 9.6]], name: the strong room wall}
  - {id: vault_north, kind: door, polygon: [[15.2, 9.3], [17.8, 9.3], [17.8, 9.6], [15.2, 9.6]], name: the strong room's north door, locked: true}
  - {id: vault_south, kind: door, polygon: [[15.2, 15], [17.8, 15], [17.8, 15.3], [15.2, 15.3]], name: the strong room's south door, locked: true}
  - {id: lab_door, kind: door, polygon: [[22.4, 9.3], [24.6, 9.3], [24.6, 9.6], [22.4, 9.6]], name: the lab door}
  - {id: lab_wall_1, kind: wall, polygon: [[24.6, 9.3], [27.5, 9.3], [27.5, 9.6], [25.5, 9.6], [25.5, 11.6], [25.2, 11.6], [25.2, 9.6], [24.6, 9.6]]}
  - {id: garage_door, kind: door, polygon: [[25.2, 11.6], [25.5, 11.6], [25.5, 13.8], [25.2, 13.8]], name: the garage door}
  - {id: garage_wall, kind: wall, polygon: [[30, 9.3], [32.7, 9.3], [32.7, 9.6], [30, 9.6]]}
  - {id: desk, kind: counter, polygon: [[9.6, 13], [10.4, 13], [10.4, 15], [9.6, 15]], name: the guard's desk}
  - {id: bullion, kind: crate, polygon: [[13.5, 10], [14.6, 10], [14.6, 12], [13.5, 12]], colour: yellow, name: the bullion}
  - {id: safe, kind: machine, polygon: [[18.5, 12.8], [19.7, 12.8], [19.7, 15], [18.5, 15]], height: 2, colour: black, name: the safe}
  - {id: bench, kind: counter, polygon: [[20, 9.6], [22, 9.6], [22, 10.5], [20, 10.5]], colour: white, name: the lab bench}

  # The crusher hall, open to the ore dock at one end and the garage at the other.
  - {id: hall_wall_1, kind: wall, polygon: [[7.5, 13.6], [7.8, 13.6], [7.8, 15], [10.4, 15], [10.4, 15.3], [7.8, 15.3], [7.8, 17.2], [7.5, 17.2]]}
  - {id: guard_door, kind: door, polygon: [[10.4, 15], [12.6, 15], [12.6, 15.3], [10.4, 15.3]], name: the guard's door, open: true}
  - {id: sample_door, kind: door, polygon: [[20.6, 15], [22.8, 15], [22.8, 15.3], [20.6, 15.3]], name: the sample door, open: true}
  - {id: hall_wall_2, kind: wall, polygon: [[25.2, 13.8], [25.5, 13.8], [25.5, 16], [25.2, 16], [25.2, 15.3], [22.8, 15.3], [22.8, 15], [25.2, 15]]}
  - {id: hall_wall_3, kind: wall, polygon: [[7.5, 20.2], [7.8, 20.2], [7.8, 21.7], [7.5, 21.7]]}
  - {id: hall_wall_4, kind: wall, polygon: [[25.2, 18.6], [25.5, 18.6], [25.5, 21.7], [25.2, 21.7]]}
  - {id: crusher, kind: machine, polygon: [[14.6, 17.6], [18.2, 17.6], [18.2, 20], [14.6, 20]], height: 2.6, colour: orange, name: the crusher}
  - {id: ore_tub, kind: container, polygon: [[10, 18], [12.2, 18], [12.2, 19.4], [10, 19.4]], height: 1.1, colour: brown, name: the ore tub}
  - {id: conveyor, kind: machine, polygon: [[18.2, 19], [22.6, 19], [22.6, 20], [18.2, 20]], height: 0.9, name: the conveyor}
  - {id: hall_pillar, kind: pillar, polygon: [[22, 17], [22.8, 17], [22.8, 17.8], [22, 17.8]]}
  - {id: ore_bin, kind: crate, polygon: [[0.5, 20], [3.5, 20], [3.5, 21.5], [0.5, 21.5]], colour: brown, name: the ore bin}
  - {id: dock_drums, kind: barrels, polygon: [[0.5, 10], [1.5, 10], [1.5, 12.6], [0.5, 12.6]]}
  - {id: truck, kind: car, polygon: [[29.9, 15.9], [31.9, 16.2], [31.3, 20.1], [29.3, 19.8]], height: 1.6, colour: red, name: Red Claw's truck}

objectives:
  - {id: A, at: [16.5, 12.3]}

devices:
  - {id: guard_post, kind: terminal, name: the security terminal, at: [12.3, 12.3], opens: [vault_north, vault_south]}
  - {id: lab_post, kind: terminal, name: the lab terminal, at: [20.7, 12.3], opens: [vault_north, vault_south]}

sides:
  - id: red
    name: Red Claw
    sponsor: red_claw
    briefing: >-
      Wipe out the miners and you win. Failing that, most points wins: 2 for each miner down, and
      at the end 1 for each terminal and 3 for the strong room (A). Their armour is thick, so make
      every doorway a place that three guns cover.
    deploy: [[26, 0], [33, 0], [33, 22], [26, 22]]
    scoring:
      - {kind: destroy, points: 2}
      - {kind: hold, which: [guard_post, lab_post], when: end}
      - {kind: hold, which: [A], points: 3, when: end}
    units:
      - {id: kessa, name: Kessa, profile: chief, at: [26.8, 14.6], gear: [medkit]}
      - {id: bull, name: Bull, profile: enforcer, at: [26.4, 12.6]}
      - {id: hatch, name: Hatch, profile: enforcer, at: [26.6, 16.8]}
      - {id: dice, name: Dice, profile: enforcer, at: [26.4, 7.8], gear: [smoke_grenade]}
      - {id: pike, name: Pike, profile: blood, at: [26.4, 4.1]}
      - {id: lark, name: Lark, profile: blood, at: [28, 7.8]}
      - {id: nib, name: Nib, profile: blood, at: [28, 12.4]}
      - {id: cinder, name: Cinder, profile: blood, at: [28.2, 16]}
      - {id: tuck, name: Tuck, profile: blood, at: [26.6, 19.4]}
  - id: blue
    name: Honos
    sponsor: honos
    briefing: >-
      Wipe out Red Claw and you win. Failing that, most points wins: 2 for each of them down, and
      at the end 1 for each terminal and 3 for the strong room (A). Your guns are poor. Use the
      doors and the smoke to get within a hammer's reach.
    deploy: [[0, 0], [7, 0], [7, 22], [0, 22]]
    scoring:
      - {kind: destroy, points: 2}
      - {kind: hold, which: [guard_post, lab_post], when: end}
      - {kind: hold, which: [A], points: 3, when: end}
    units:
      - {id: oduya, name: Foreman Oduya, profile: foreman, at: [6.2, 16.4], gear: [medkit]}
      - {id: tiny, name: Tiny, profile: loader, at: [6.2, 18.7]}
      - {id: bram, name: Bram, profile: miner, at: [6.4, 12.5]}
      - {id: ines, name: Ines, profile: miner, at: [6.2, 14.2], gear: [smoke_grenade]}
      - {id: kowal, name: Kowal, profile: miner, at: [6.3, 7.2], gear: [smoke_grenade]}
      - {id: mags, name: Mags, profile: miner, at: [6.3, 4.4]}
      - {id: yuri, name: Yuri, profile: miner, at: [4.8, 8]}
