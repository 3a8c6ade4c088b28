# A first fight: a few companies a side, one battery each, and no battalion markers.
format: 1
name: First Contact
ruleset: bct
briefing: >-
  A cavalry troop and an advance guard are both making for one village. This is a short game for
  learning BCT: spot the enemy, shell him, and let him be the one who moves in front of your guns.
table: {width: 66, depth: 45, unit: cm}
turns: 8

terrain:
  # A village on a road, between two hills.
  - {id: north_hill, kind: hill, polygon: [[23.1, 2.2], [22.3, 3.1], [22, 4.3], [22, 10.3], [22.4, 11.7], [23.6, 12.6], [30, 14.7], [35.5, 11.1], [36.4, 9.8], [36.4, 8.2], [34.1, 1.9], [32, 1.2], [24.3, 1.8]]}
  - {id: south_hill, kind: hill, polygon: [[31, 31.2], [30.2, 32], [29.8, 33.1], [29.2, 39.8], [29.4, 41], [30.1, 41.9], [31.1, 42.5], [37.9, 43.7], [38.9, 43.2], [44.2, 38.4], [44.1, 36.3], [41.8, 31.5], [40.7, 30.5], [39.3, 30.2]]}
  - {id: road, kind: road, polygon: [[46, 23.1], [66, 22.2], [66, 20], [46, 20.9], [20, 21.9], [0, 22.8], [0, 25], [20, 24.1]]}
  - {id: mitte, kind: town, polygon: [[29, 18], [37, 17.6], [38, 26], [29.4, 27]], label: Mitte, name: Mitte}
  - {id: west_wood, kind: woods, polygon: [[12.3, 28.2], [11.5, 29.2], [11.2, 30.5], [11.7, 35.5], [12.2, 36.7], [13.2, 37.5], [14.5, 37.7], [18.5, 37.3], [19.7, 36.8], [20.5, 35.8], [20.8, 34.5], [20.3, 29.5], [19.8, 28.3], [18.8, 27.5], [17.5, 27.3], [13.5, 27.7]]}
  - {id: east_wood, kind: woods, polygon: [[46.4, 7.4], [45.5, 8.4], [45.3, 9.7], [46.2, 15.9], [47.1, 16.7], [48.3, 17], [52.2, 17], [53.6, 16.6], [54.5, 15.6], [54.7, 14.3], [53.8, 8.1], [52.9, 7.3], [51.7, 7], [47.8, 7]]}
  - {id: west_copse, kind: woods, polygon: [[11.2, 8.3], [10.3, 9.2], [10, 10.5], [10.3, 14.8], [11.2, 15.7], [12.5, 16], [15.8, 15.7], [16.7, 14.8], [17, 13.5], [16.7, 9.2], [15.8, 8.3], [12.5, 8]]}
  - {id: east_copse, kind: woods, polygon: [[50.2, 29.3], [49.3, 30.2], [49, 31.5], [49.3, 35.8], [50.2, 36.7], [51.5, 37], [54.8, 36.7], [55.7, 35.8], [56, 34.5], [55.7, 30.2], [54.8, 29.3], [51.5, 29]]}

objectives:
  - {id: village, at: [33, 22.5], radius: 6}

sides:
  - id: soviet
    name: Soviets
    briefing: Hold the village. You have the numbers, so close the range and mass your fire.
    deploy: [[57, 0], [66, 0], [66, 45], [57, 45]]
    regiment: {cohesion: 2}
    batteries: [{id: guns, name: Battery}]
    scoring: [{kind: hold, points: 2}, {kind: destroy, points: 4}]
    units:
      - {id: scout, name: Scout, profile: brdm, company: Scout, at: [59, 21.4], facing: 270, formation: column}
      - {id: a_1, name: A 1, profile: bmp2, company: A Company, at: [63, 8], facing: 270}
      - {id: a_2, name: A 2, profile: bmp2, company: A Company, at: [63, 10.8], facing: 270}
      - {id: a_3, name: A 3, profile: bmp2, company: A Company, at: [63, 13.6], facing: 270}
      - {id: b_1, name: B 1, profile: bmp2, company: B Company, at: [63, 33], facing: 270}
      - {id: b_2, name: B 2, profile: bmp2, company: B Company, at: [63, 35.8], facing: 270}
      - {id: b_3, name: B 3, profile: bmp2, company: B Company, at: [63, 38.6], facing: 270}
      - {id: t_1, name: T 1, profile: t64, company: Tanks, at: [63, 18.4], facing: 270}
      - {id: t_2, name: T 2, profile: t64, company: Tanks, at: [63, 21.2], facing: 270}
      - {id: t_3, name: T 3, profile: t64, company: Tanks, at: [63, 24], facing: 270}
  - id: us
    name: US
    briefing: Hold the village. Your missiles reach further than his guns, if the M3s stand still.
    deploy: [[0, 0], [9, 0], [9, 45], [0, 45]]
    regiment: {cohesion: 2}
    batteries: [{id: howitzers, name: Battery, support: priority}]
    scoring: [{kind: hold, points: 2}, {kind: destroy}]
    units:
      - {id: m1_1, name: M1 1, profile: m1, company: Tanks, at: [3, 21.8], facing: 90}
      - {id: m1_2, name: M1 2, profile: m1, company: Tanks, at: [3, 24.6], facing: 90}
      - {id: m1_3, name: M1 3, profile: m1, company: Tanks, at: [3, 19], facing: 90}
      - {id: m3_1, name: M3 1, profile: m3, company: Scouts, at: [6.5, 31.8], facing: 90}
      - {id: m3_2, name: M3 2, profile: m3, company: Scouts, at: [6.5, 34.6], facing: 90}
