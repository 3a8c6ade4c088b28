# An ambush. The two sides score in different ways, each has a sudden death, and part of the
# ambush arrives late.
format: 1
name: Toll Road
ruleset: gang_war
theme: wasteland
briefing: >-
  A mine has stopped an Earth Force carrier a stone's throw from Red Claw's toll gate. The patrol
  is on foot, the only way home is east through the gate or round it, and there is dust rising on
  the slag heaps behind.
table: {width: 36, depth: 24}
turns: 8

terrain:
  # The old highway, the bean plots and a poisoned pool.
  - {id: highway, kind: road, polygon: [[0, 12.5], [10, 12.5], [19, 9.5], [36, 9.5], [36, 13.5], [19.6, 13.5], [10.6, 16.5], [0, 16.5]]}
  - {id: toll_line, kind: hazard, polygon: [[22.6, 9.5], [23.4, 9.5], [23.4, 13.5], [22.6, 13.5]]}
  - {id: toll_sign, kind: paint, polygon: [[18.9, 10.6], [22.1, 10.6], [22.1, 12.4], [18.9, 12.4]], colour: white, label: PAY}
  - {id: beans, kind: field, polygon: [[29.5, 19.5], [35.4, 19.5], [35.4, 23.4], [29.5, 23.4]]}
  - {id: pool, kind: water, polygon: [[11.5, 21.4], [13.4, 20.2], [16.4, 20.6], [17.6, 22.4], [17, 24], [11.4, 24]], name: the pool}

  # The wreck, and what the patrol has dragged out of it.
  - {id: carrier, kind: container, polygon: [[5.3, 15.4], [7.9, 11.6], [9.9, 13], [7.3, 16.8]], height: 2.1, colour: green, label: UEF, name: the wrecked carrier}
  - {id: stores_1, kind: crate, polygon: [[7.2, 9], [8.4, 9.4], [8, 10.6], [6.8, 10.2]]}
  - {id: stores_2, kind: crate, polygon: [[7.7, 17.8], [8.8, 17.5], [9.1, 18.6], [8, 18.9]]}
  - {id: west_rocks, kind: block, polygon: [[0.6, 20], [2.6, 19.2], [4.4, 20.6], [3.8, 22.8], [1.2, 22.8]], height: 1.8, colour: brown, name: the rocks}
  - {id: west_scrub, kind: woods, polygon: [[1, 2.4], [3.4, 1.2], [5.6, 2.6], [5, 5], [2, 5.4]], height: 2.5, name: the thorn scrub}

  # The slag heap north of the road, in two steps.
  - {id: slag_heap, kind: hill, polygon: [[8.4, 2.6], [11, 0.6], [16.4, 0.6], [18.6, 2.8], [17.6, 6], [13.6, 7.4], [9.6, 6]], name: the slag heap}
  - {id: slag_top, kind: hill, polygon: [[11, 2.8], [13, 1.6], [15.8, 2], [16.2, 4], [13.6, 5.2], [11.6, 4.6]], elevation: 1, name: the top of the heap}
  - {id: slag_rock, kind: block, polygon: [[14.8, 2.4], [15.7, 2.6], [15.8, 3.8], [14.9, 4]], elevation: 2, height: 1, colour: brown, name: the boulder}
  - {id: burnt_car, kind: car, polygon: [[11.7, 8.4], [14.4, 10.3], [13.5, 11.6], [10.8, 9.7]], colour: black, name: the burnt-out car}
  - {id: road_block, kind: barrier, polygon: [[15.8, 11.4], [16.2, 11.3], [17, 13.8], [16.6, 13.9]]}
  - {id: dead_bus, kind: container, polygon: [[12.3, 12.9], [14, 12.3], [15.2, 15.4], [13.5, 16]], height: 2.2, colour: white, name: the gutted bus}
  - {id: road_rocks, kind: block, polygon: [[16.2, 8], [17.6, 7.2], [18.8, 7.8], [18.4, 9], [16.8, 9.4]], height: 2, colour: brown, name: the rocks}

  # The ruined farm south of the road. Its walls stand at two heights.
  - {id: farm_corner, kind: wall, polygon: [[12, 16.6], [15, 16.6], [15, 17], [12.4, 17], [12.4, 19.2], [12, 19.2]], height: 2.4, colour: sand, name: the ruined farm}
  - {id: farm_gable, kind: wall, polygon: [[17, 16.6], [19, 16.6], [19, 20], [18.6, 20], [18.6, 17], [17, 17]], height: 1.1, colour: sand, name: the broken wall}
  - {id: farm_rubble, kind: crate, polygon: [[14.8, 18.5], [15.9, 19], [15.6, 19.9], [14.5, 19.4]], height: 0.7, colour: sand, name: the rubble}
  - {id: pool_scrub, kind: woods, polygon: [[7, 21], [9, 20.2], [10.8, 21.4], [10.4, 23.6], [7.4, 23.6]], height: 2.5, name: the thorn scrub}

  # The toll gate: two blockhouses, a bridge between them and a barricade under it.
  - {id: north_house, kind: building, polygon: [[22, 4.6], [26.6, 4.6], [26.6, 9], [22, 9]], colour: red, label: TOLL, name: the north blockhouse}
  - {id: south_house, kind: building, polygon: [[22, 14], [26.4, 14], [26.4, 18.2], [22, 18.2]], colour: brown, name: the south blockhouse}
  - {id: gate_bridge, kind: gantry, polygon: [[23.4, 9], [25.4, 9], [25.4, 14], [23.4, 14]], elevation: 2.7, name: the bridge}
  - {id: north_ladder, kind: ladder, polygon: [[26.6, 6.4], [27.1, 6.4], [27.1, 7.2], [26.6, 7.2]]}
  - {id: south_ladder, kind: ladder, polygon: [[26.4, 15.8], [26.9, 15.8], [26.9, 16.6], [26.4, 16.6]]}
  - {id: north_sandbags, kind: fortification, polygon: [[22.1, 5.6], [22.7, 5.6], [22.7, 8.8], [22.1, 8.8]], elevation: 3, name: the sandbags}
  - {id: south_sandbags, kind: fortification, polygon: [[22.1, 14.2], [22.7, 14.2], [22.7, 17], [22.1, 17]], elevation: 3, name: the sandbags}
  - {id: gate_barrier, kind: barrier, polygon: [[23.8, 9.2], [24.3, 9.2], [24.3, 11.2], [23.8, 11.2]], name: the barricade}
  - {id: gate_drums, kind: barrels, polygon: [[20.6, 13.8], [21.6, 13.8], [21.6, 15.4], [20.6, 15.4]]}

  # The fence has a gap at each end, for those who would rather not pay.
  - {id: north_fence, kind: fence, polygon: [[23, 3], [23.2, 3], [23.2, 4.6], [23, 4.6]]}
  - {id: north_post, kind: fence, polygon: [[23, 0], [23.2, 0], [23.2, 0.6], [23, 0.6]]}
  - {id: south_fence, kind: fence, polygon: [[23, 18.2], [23.2, 18.2], [23.2, 20.4], [23, 20.4]]}
  - {id: south_post, kind: fence, polygon: [[23, 23], [23.2, 23], [23.2, 24], [23, 24]]}
  - {id: north_wreck, kind: car, polygon: [[25.1, 0.3], [28, 1], [27.7, 2.5], [24.8, 1.8]], colour: teal, name: the rusted car}
  - {id: south_pipe, kind: pipe, polygon: [[20.8, 20.3], [21.5, 20.4], [20.8, 22.9], [20.1, 22.8]], name: the culvert pipe}

  # The camp behind the gate.
  - {id: bunkhouse, kind: container, polygon: [[28.7, 4.9], [33.7, 4], [34.1, 6.3], [29.1, 7.2]], colour: orange, name: the bunkhouse}
  - {id: water_tank, kind: tank, polygon: [[35.2, 2.3], [34.5, 3], [33.5, 3], [32.8, 2.3], [32.8, 1.3], [33.5, 0.6], [34.5, 0.6], [35.2, 1.3]], colour: grey, name: the water tank}
  - {id: tow_truck, kind: car, polygon: [[29.8, 9.6], [31.1, 13], [29.4, 13.6], [28.1, 10.2]], height: 1.9, colour: yellow, name: the tow truck}
  - {id: shack, kind: building, polygon: [[30.8, 14.8], [34.4, 15.3], [34, 18], [30.4, 17.5]], height: 2.2, colour: sand, name: the shack}
  - {id: scrap_car, kind: car, polygon: [[26.8, 19.2], [28.3, 19.8], [27.2, 22.8], [25.7, 22.2]], colour: red, name: the scrapped car}
  - {id: camp_drums, kind: barrels, polygon: [[33.4, 8], [35.2, 8], [35.2, 9], [33.4, 9]]}
  - {id: camp_crate, kind: crate, polygon: [[28.8, 7.5], [29.9, 7.8], [29.6, 8.9], [28.5, 8.6]]}

sides:
  - id: red
    name: Red Claw
    sponsor: red_claw
    briefing: >-
      Wipe out the patrol and you win at once; let four of them out and you lose. Otherwise most
      points wins: 2 for each soldier down, and 2 more for Captain Imre. Hold them at the gate. Two
      more of yours come from the north on turn 3, and two from the south on turn 4.
    deploy: [[21.5, 0], [30, 0], [30, 24], [21.5, 24]]
    scoring:
      - {kind: destroy, points: 2}
      - {kind: destroy, which: [imre], points: 2}
    sudden_death:
      - {kind: destroy}
    units:
      - {id: scratch, name: Old Scratch, profile: chief, at: [27.4, 8.4], gear: [medkit]}
      - {id: crow, name: Crow, profile: blood, at: [24.6, 6.2, 3]}
      - {id: flint, name: Flint, profile: blood, at: [24.6, 16.6, 3]}
      - {id: burr, name: Burr, profile: blood, at: [25, 19]}
      - {id: ox, name: Ox, profile: enforcer, at: [27.4, 14.6]}
      - {id: jackal, name: Jackal, profile: enforcer, arrives: {turn: 3, edge: north}}
      - {id: tick, name: Tick, profile: blood, arrives: {turn: 3, edge: north}, gear: [smoke_grenade]}
      - {id: sal, name: Sal, profile: blood, arrives: {turn: 4, edge: south}}
      - {id: weevil, name: Weevil, profile: blood, arrives: {turn: 4, edge: south}}
  - id: blue
    name: Earth Force
    sponsor: earth_force
    briefing: >-
      Get four of the patrol off the east edge and you win at once. Otherwise most points wins: 4
      for each soldier out, and 1 for each enemy down. Red Claw scores 2 for each of you, and 4 for
      Captain Imre. More of them are coming, so pick one gap, smoke it and keep moving.
    deploy: [[0, 6], [10, 6], [10, 20], [0, 20]]
    scoring:
      - {kind: exit, edge: east, points: 4}
      - {kind: destroy}
    sudden_death:
      - {kind: exit, edge: east, count: 4}
    units:
      - {id: imre, name: Captain Imre, profile: captain, at: [4.8, 13.6], gear: [medkit]}
      - {id: vance, name: Vance, profile: trooper, at: [6.2, 11.6], gear: [smoke_grenade]}
      - {id: osei, name: Osei, profile: trooper, at: [6.2, 18], gear: [smoke_grenade]}
      - {id: tran, name: Tran, profile: trooper, at: [6, 9.6], gear: [medkit]}
      - {id: holt, name: Holt, profile: gunner, at: [4.4, 15.6]}
      - {id: quill, name: Quill, profile: marksman, at: [4.6, 11.6]}
