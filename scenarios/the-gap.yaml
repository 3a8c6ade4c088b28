# The designer's playtest, with his order of battle.
format: 1
name: The Gap
ruleset: bct
briefing: >-
  A covering force battle on the inner German border. A US cavalry squadron lies hidden along a
  ridge, and a motor rifle regiment with a tank battalion is coming for the road through the gap.
  At first, each side sees only contacts.
table: {width: 120, depth: 90, unit: cm}
turns: 16

terrain:
  # The ridge, in two lengths with the gap between them, the hill in front, and high ground behind.
  - {id: north_ridge, kind: ridge, polygon: [[51, 13.9], [52.8, 28.6], [53.3, 29.8], [54.3, 30.6], [58.3, 32.3], [59.9, 32.4], [61.2, 31.6], [65.5, 26.6], [66.1, 25.3], [68, 11.7], [66.7, 0], [50.3, 0]], name: the north ridge}
  - {id: north_crest, kind: ridge, polygon: [[56.1, 2.2], [55.3, 3.1], [55.1, 4.3], [55.5, 14.1], [56.7, 23.4], [57.2, 24.6], [58.3, 25.4], [59.6, 25.5], [62.1, 24.6], [62.8, 23.3], [64.5, 12.6], [63.3, 3.5], [62.8, 2.3], [61.8, 1.5], [60.5, 1.3]], elevation: 1, name: the north crest}
  - {id: south_ridge, kind: ridge, polygon: [[53.3, 58.3], [52.7, 59.4], [50, 73.8], [50, 90], [65.5, 90], [67.9, 80.4], [67, 64.6], [63, 56.8], [62.2, 56], [61.2, 55.6], [60, 55.7], [54.4, 57.5]], name: the south ridge}
  - {id: south_crest, kind: ridge, polygon: [[56.5, 62.4], [55.8, 63.9], [54.6, 74.3], [55.7, 83.2], [56.2, 84.5], [57.4, 85.3], [58.8, 85.3], [62.2, 84.5], [63.5, 83.6], [64.1, 82.1], [64.4, 70.4], [62.6, 63.2], [62, 62.1], [61, 61.5], [57.9, 61.7]], elevation: 1, name: the south crest}
  - {id: hill_402, kind: hill, polygon: [[53.3, 37.2], [52.5, 38.2], [52.3, 39.5], [52.8, 43.8], [53.2, 44.9], [54.1, 45.7], [61.6, 46], [62.8, 45.7], [63.7, 44.8], [65.1, 42.5], [65.5, 41], [64.9, 39.6], [62.8, 37.1], [61.9, 36.3], [60.6, 36.1], [54.5, 36.7]], name: Hill 402}
  - {id: east_hill, kind: hill, polygon: [[85.1, 24.1], [84.4, 25], [84.2, 26.2], [84.8, 33.3], [85.4, 34.7], [86.6, 35.5], [90.4, 36.6], [91.9, 36.5], [93, 35.7], [96.1, 32.1], [96.6, 30.9], [96.6, 29.7], [94.7, 24.1], [94.1, 23.1], [93, 22.5], [86.2, 23.6]], name: the Kuppe}
  - {id: east_knoll, kind: hill, polygon: [[86.1, 60.1], [85.4, 61], [85.2, 62.2], [85.9, 69.5], [86.3, 70.8], [87.4, 71.6], [91.3, 73.3], [92.9, 73.4], [94.2, 72.6], [97.7, 67.9], [97.6, 66.7], [95.7, 60.2], [95, 59.1], [94, 58.5], [87.2, 59.6]], name: the knoll}
  - {id: west_hill, kind: hill, polygon: [[15, 14.1], [14.3, 15], [14, 16.1], [14, 24.5], [14.4, 25.8], [15.4, 26.7], [20.5, 29.3], [21.9, 29.5], [23.3, 28.9], [27.8, 25], [28.6, 23.9], [28.6, 22.5], [26.6, 14.2], [26, 13.2], [24.9, 12.5], [23.7, 12.4]], name: the Sandberg}

  # The river behind the ridge, and the roads.
  - {id: river, kind: river, polygon: [[32.2, 27.9], [27.2, 41.9], [28.2, 57.9], [23.2, 71.9], [25, 90], [26.6, 90], [24.8, 72.1], [29.8, 58.1], [28.8, 42.1], [33.8, 28.1], [31.8, 14], [34.4, 0], [32.8, 0], [30.2, 14]], name: the river}
  - {id: high_road, kind: road, polygon: [[73.9, 49.8], [56.1, 49.8], [42.1, 46.8], [28.1, 46.8], [12, 44.8], [0, 45.7], [0, 48.1], [12, 47.2], [27.9, 49.2], [41.9, 49.2], [55.9, 52.2], [74.1, 52.2], [96.1, 49.2], [120, 48.3], [120, 45.9], [95.9, 46.8]]}
  - {id: north_road, kind: road, polygon: [[77.4, 23.2], [67.6, 33], [55.8, 33.6], [45.2, 37.2], [41.1, 47.6], [42.9, 48.4], [46.8, 38.8], [56.2, 35.6], [68.4, 35], [78.6, 24.8], [98.3, 15], [120, 13.2], [120, 11.2], [97.7, 13]]}
  - {id: south_road, kind: road, polygon: [[80.8, 69.3], [75, 50.7], [73, 51.3], [79.2, 70.7], [99.7, 81], [120, 82.8], [120, 80.8], [100.3, 79]]}
  - {id: back_road, kind: road, polygon: [[32.4, 73.1], [24, 75], [0, 71.3], [0, 73.3], [24, 77], [33.6, 74.9], [41, 62.3], [43, 48.1], [41, 47.9], [39, 61.7]]}
  - {id: lane, kind: road, polygon: [[31.4, 19.1], [0, 5.8], [0, 7.9], [30.6, 20.9], [40.2, 24.8], [45.1, 38.3], [46.9, 37.7], [41.8, 23.2]]}
  - {id: main_bridge, kind: bridge, polygon: [[25.4, 44.6], [31.4, 44.6], [31.4, 51.4], [25.4, 51.4]], name: the main bridge}
  - {id: north_bridge, kind: bridge, polygon: [[29.5, 16.7], [35.7, 18.3], [34.1, 24.1], [27.9, 22.5]], name: the north bridge}
  - {id: south_bridge, kind: bridge, polygon: [[21.2, 73], [27.6, 73], [27.6, 79], [21.2, 79]], name: the south bridge}

  # Woods and towns.
  - {id: reserve_wood, kind: woods, polygon: [[40.8, 51.4], [39.2, 52.8], [36.7, 58.4], [36.5, 59.9], [37.2, 61.2], [40.6, 64.6], [42.1, 65.4], [43.7, 65.1], [48.7, 61.8], [49.7, 55.3], [49.6, 54.1], [48.9, 53.1], [42, 51.4]], name: the Stadtwald}
  - {id: north_wood, kind: woods, polygon: [[58.5, 6.5], [57.7, 7.9], [57.2, 11.4], [57.5, 12.8], [58.4, 13.9], [60.7, 15.2], [62, 15.6], [63.3, 15.1], [66.2, 12.8], [66.5, 11.5], [66.2, 7.6], [65.7, 6.4], [64.7, 5.5], [63.4, 5.3], [59.9, 5.8]], elevation: 1}
  - {id: south_wood, kind: woods, polygon: [[59.1, 72.1], [58.3, 73], [58, 74.2], [58, 80.8], [58.4, 82.2], [59.6, 83.1], [61.1, 83.2], [65, 82], [65.6, 81], [65.8, 79.9], [65.2, 73.6], [64.8, 72.4], [63.7, 71.5], [60.1, 71.7]], elevation: 1}
  - {id: west_wood, kind: woods, polygon: [[7.4, 54.3], [6.6, 55.3], [6.4, 56.7], [7.6, 63.7], [8.1, 64.9], [9.1, 65.6], [10.3, 65.8], [17.5, 65.2], [18.7, 64.8], [19.6, 63.8], [19.8, 62.5], [19.2, 55.5], [18.8, 54.3], [17.8, 53.4], [16.5, 53.2], [8.7, 53.8]]}
  - {id: valley_wood, kind: woods, polygon: [[76, 2.2], [75.1, 3], [74.7, 4], [74.2, 8.5], [74.4, 9.8], [75.3, 10.9], [78.9, 13.3], [80, 13.7], [81.2, 13.6], [89.2, 10.7], [90.7, 9.1], [90.3, 3.4], [89.8, 2.2], [88.8, 1.4], [87.6, 1.2]]}
  - {id: border_wood, kind: woods, polygon: [[101.2, 28.1], [100.5, 29.2], [100.3, 30.4], [101.6, 39.5], [102.2, 40.7], [103.2, 41.4], [104.5, 41.6], [111.6, 40.4], [112.8, 39.9], [113.5, 38.8], [113.7, 37.6], [112.4, 28.5], [111.8, 27.3], [110.8, 26.6], [109.5, 26.4], [102.4, 27.6]]}
  - {id: far_wood, kind: woods, polygon: [[103.4, 56.2], [102.5, 57.3], [102.3, 58.6], [103.7, 69.4], [104.2, 70.6], [105.2, 71.4], [106.6, 71.6], [113.6, 70.4], [114.8, 69.9], [115.5, 68.9], [115.7, 67.6], [114.3, 57.4], [113.8, 56.2], [112.9, 55.4], [111.6, 55.2], [104.6, 55.8]]}
  - {id: copse, kind: woods, polygon: [[74.6, 76.6], [73.6, 77.6], [73.3, 79], [73.8, 85.4], [74.2, 86.7], [75.3, 87.5], [76.6, 87.7], [80.5, 87.3], [81.7, 86.8], [82.5, 85.8], [82.8, 84.5], [81.8, 77.9], [81.1, 77.1], [80, 76.8], [76, 76.3]]}
  - {id: back_wood, kind: woods, polygon: [[38.6, 2.6], [37.5, 3.6], [37.2, 5], [38.2, 14], [39, 14.8], [40.1, 15.2], [44.2, 15.7], [45.6, 15.5], [46.6, 14.5], [47, 13.2], [47, 5.3], [46.7, 4.1], [45.9, 3.2], [44.7, 2.8], [40, 2.3]]}
  - {id: junction_town, kind: town, polygon: [[37, 42], [45, 41], [46.6, 46], [45, 50], [37.6, 50.6]], label: Kreuzfeld, name: Kreuzfeld}
  - {id: valley_village, kind: town, polygon: [[77, 43], [84, 42.4], [85, 47.6], [78, 48.4]], label: Aue, name: Aue}
  - {id: west_village, kind: town, polygon: [[7, 41], [15, 40.6], [15.6, 45], [7.6, 45.6]], label: Lauter, name: Lauter}

objectives:
  - {id: hill, at: [59, 41], radius: 7}
  - {id: junction, at: [42, 47], radius: 6}

sides:
  - id: soviet
    name: Soviets
    briefing: >-
      Take the hill and the road junction, and get what you can off the west edge. Lead with your
      scouts: a battalion that is spotted must deploy, and one that finds the cavalry first can shell
      them. You have one chemical salvo.
    deploy: [[100, 0], [120, 0], [120, 90], [100, 90]]
    regiment: {air_defence: 2, cohesion: 3}
    battalions:
      - {id: bn_1, name: 1st Battalion, at: [110, 13], mortars: 2, air_defence: 1, cohesion: 2}
      - {id: bn_2, name: 2nd Battalion, at: [110, 47.4], mortars: 2, air_defence: 1, cohesion: 2}
      - {id: bn_3, name: 3rd Battalion, at: [110, 81], mortars: 2, air_defence: 1, cohesion: 2}
      - {id: tank_bn, name: 4th Tank Battalion, at: [117, 47.2], air_defence: 1, cohesion: 2}
    batteries:
      - {id: guns_1, name: 1st Battery}
      - {id: guns_2, name: 2nd Battery}
      - {id: guns_3, name: 3rd Battery}
      - {id: rockets, name: Rockets, salvos: {he: 2, chemical: 1}}
    scoring:
      - {kind: hold, points: 3}
      - {kind: hold, when: end, points: 4}
      - {kind: exit, edge: west, points: 3}
    sudden_death: []
    units:
      - {id: recon_1, name: Recon 1, profile: brdm, company: Recon, at: [103, 47.6], facing: 270, formation: column}
      - {id: recon_2, name: Recon 2, profile: brdm, company: Recon, at: [106, 47.4], facing: 270, formation: column}
      - {id: at_1, name: AT 1, profile: brdm3, company: AT, at: [117, 57.8], facing: 270}
      - {id: at_2, name: AT 2, profile: brdm3, company: AT, at: [117, 60.6], facing: 270}
      - {id: at_3, name: AT 3, profile: brdm3, company: AT, at: [117, 63.4], facing: 270}
      - {id: csop_1, name: CSOP 1, profile: crp, company: CSOP, battalion: bn_1, at: [102, 13.6], facing: 270, formation: column}
      - {id: a1_1, name: A/1 1, profile: bmp2, company: A Company, battalion: bn_1}
      - {id: a1_2, name: A/1 2, profile: bmp2, company: A Company, battalion: bn_1}
      - {id: a1_3, name: A/1 3, profile: bmp2, company: A Company, battalion: bn_1}
      - {id: b1_1, name: B/1 1, profile: bmp2, company: B Company, battalion: bn_1}
      - {id: b1_2, name: B/1 2, profile: bmp2, company: B Company, battalion: bn_1}
      - {id: b1_3, name: B/1 3, profile: bmp2, company: B Company, battalion: bn_1}
      - {id: c1_1, name: C/1 1, profile: bmp2, company: C Company, battalion: bn_1}
      - {id: c1_2, name: C/1 2, profile: bmp2, company: C Company, battalion: bn_1}
      - {id: c1_3, name: C/1 3, profile: bmp2, company: C Company, battalion: bn_1}
      - {id: t1_1, name: T/1 1, profile: t64, company: Tanks, battalion: bn_1}
      - {id: t1_2, name: T/1 2, profile: t64, company: Tanks, battalion: bn_1}
      - {id: t1_3, name: T/1 3, profile: t64, company: Tanks, battalion: bn_1}
      - {id: csop_2, name: CSOP 2, profile: crp, company: CSOP, battalion: bn_2, at: [106, 51], facing: 270, formation: column}
      - {id: a2_1, name: A/2 1, profile: bmp2, company: A Company, battalion: bn_2}
      - {id: a2_2, name: A/2 2, profile: bmp2, company: A Company, battalion: bn_2}
      - {id: a2_3, name: A/2 3, profile: bmp2, company: A Company, battalion: bn_2}
      - {id: b2_1, name: B/2 1, profile: bmp2, company: B Company, battalion: bn_2}
      - {id: b2_2, name: B/2 2, profile: bmp2, company: B Company, battalion: bn_2}
      - {id: b2_3, name: B/2 3, profile: bmp2, company: B Company, battalion: bn_2}
      - {id: c2_1, name: C/2 1, profile: bmp2, company: C Company, battalion: bn_2}
      - {id: c2_2, name: C/2 2, profile: bmp2, company: C Company, battalion: bn_2}
      - {id: c2_3, name: C/2 3, profile: bmp2, company: C Company, battalion: bn_2}
      - {id: t2_1, name: T/2 1, profile: t64, company: Tanks, battalion: bn_2}
      - {id: t2_2, name: T/2 2, profile: t64, company: Tanks, battalion: bn_2}
      - {id: t2_3, name: T/2 3, profile: t64, company: Tanks, battalion: bn_2}
      - {id: csop_3, name: CSOP 3, profile: crp, company: CSOP, battalion: bn_3, at: [102, 80], facing: 270, formation: column}
      - {id: a3_1, name: A/3 1, profile: bmp1, company: A Company, battalion: bn_3}
      - {id: a3_2, name: A/3 2, profile: bmp1, company: A Company, battalion: bn_3}
      - {id: a3_3, name: A/3 3, profile: bmp1, company: A Company, battalion: bn_3}
      - {id: b3_1, name: B/3 1, profile: bmp1, company: B Company, battalion: bn_3}
      - {id: b3_2, name: B/3 2, profile: bmp1, company: B Company, battalion: bn_3}
      - {id: b3_3, name: B/3 3, profile: bmp1, company: B Company, battalion: bn_3}
      - {id: c3_1, name: C/3 1, profile: bmp1, company: C Company, battalion: bn_3}
      - {id: c3_2, name: C/3 2, profile: bmp1, company: C Company, battalion: bn_3}
      - {id: c3_3, name: C/3 3, profile: bmp1, company: C Company, battalion: bn_3}
      - {id: t3_1, name: T/3 1, profile: t64, company: Tanks, battalion: bn_3}
      - {id: t3_2, name: T/3 2, profile: t64, company: Tanks, battalion: bn_3}
      - {id: t3_3, name: T/3 3, profile: t64, company: Tanks, battalion: bn_3}
      - {id: a4_1, name: A/4 1, profile: t64, company: A Company, battalion: tank_bn}
      - {id: a4_2, name: A/4 2, profile: t64, company: A Company, battalion: tank_bn}
      - {id: a4_3, name: A/4 3, profile: t64, company: A Company, battalion: tank_bn}
      - {id: b4_1, name: B/4 1, profile: t64, company: B Company, battalion: tank_bn}
      - {id: b4_2, name: B/4 2, profile: t64, company: B Company, battalion: tank_bn}
      - {id: b4_3, name: B/4 3, profile: t64, company: B Company, battalion: tank_bn}
      - {id: c4_1, name: C/4 1, profile: t64, company: C Company, battalion: tank_bn}
      - {id: c4_2, name: C/4 2, profile: t64, company: C Company, battalion: tank_bn}
      - {id: c4_3, name: C/4 3, profile: t64, company: C Company, battalion: tank_bn}
  - id: us
    name: US
    briefing: >-
      Delay them, bleed them, and get away. Your first volley from hiding is an ambush, so hold it
      for a full company. Fall back by bounds before you are overrun; from turn 10 each stand that
      leaves by the west edge scores.
    deploy: [[0, 0], [84, 0], [84, 90], [0, 90]]
    battalions:
      - {id: squadron, name: 1st Squadron, at: [36, 36], mortars: 1, air_defence: 1, cohesion: 4, by_company: true}
    batteries:
      - {id: alpha, name: Alpha Battery, support: priority, ammunition: [dpicm, he, smoke]}
      - {id: bravo, name: Bravo Battery, support: priority, ammunition: [dpicm, he, smoke]}
      - {id: charlie, name: Charlie Battery, support: priority, ammunition: [dpicm, he, smoke]}
      - {id: m110, name: M110s, counter_battery: true, calibre: 203}
    flights:
      - {id: hog_1, name: A-10 flight 1, support: priority}
      - {id: hog_2, name: A-10 flight 2, support: priority}
    scoring:
      - {kind: deny}
      - {kind: destroy}
      - {kind: exit, edge: west, from_turn: 10, points: 2}
    sudden_death: []
    units:
      - {id: a_1, name: A Troop 1, profile: m3, company: A Troop, battalion: squadron, at: [63.4, 12], facing: 90, posture: hasty}
      - {id: a_2, name: A Troop 2, profile: m1, company: A Troop, battalion: squadron, at: [63.6, 14.8], facing: 90, posture: hasty}
      - {id: a_3, name: A Troop 3, profile: m3, company: A Troop, battalion: squadron, at: [63.2, 17.6], facing: 90, posture: hasty}
      - {id: a_4, name: A Troop 4, profile: m1, company: A Troop, battalion: squadron, at: [62.6, 20.4], facing: 90, posture: hasty}
      - {id: a_5, name: A Troop 5, profile: m3, company: A Troop, battalion: squadron, at: [62, 23.2], facing: 90, posture: hasty}
      - {id: a_scouts, name: A Troop scouts, profile: m3, company: A Troop, battalion: squadron, at: [79, 11], facing: 90, posture: hasty}
      - {id: b_1, name: B Troop 1, profile: m3, company: B Troop, battalion: squadron, at: [63, 38.6], facing: 90, posture: hasty}
      - {id: b_2, name: B Troop 2, profile: m1, company: B Troop, battalion: squadron, at: [64.2, 41.2], facing: 90, posture: hasty}
      - {id: b_3, name: B Troop 3, profile: m3, company: B Troop, battalion: squadron, at: [62.6, 43.8], facing: 90, posture: hasty}
      - {id: b_4, name: B Troop 4, profile: m1, company: B Troop, battalion: squadron, at: [60.2, 42.4], facing: 90, posture: hasty}
      - {id: b_5, name: B Troop 5, profile: m3, company: B Troop, battalion: squadron, at: [60.2, 39.6], facing: 90, posture: hasty}
      - {id: b_scouts, name: B Troop scouts, profile: m3, company: B Troop, battalion: squadron, at: [81, 45], facing: 90, posture: hasty}
      - {id: c_1, name: C Troop 1, profile: m3, company: C Troop, battalion: squadron, at: [61.6, 63], facing: 90, posture: hasty}
      - {id: c_2, name: C Troop 2, profile: m1, company: C Troop, battalion: squadron, at: [62.6, 65.6], facing: 90, posture: hasty}
      - {id: c_3, name: C Troop 3, profile: m3, company: C Troop, battalion: squadron, at: [63.4, 68.3], facing: 90, posture: hasty}
      - {id: c_4, name: C Troop 4, profile: m1, company: C Troop, battalion: squadron, at: [63.6, 71.1], facing: 90, posture: hasty}
      - {id: c_5, name: C Troop 5, profile: m3, company: C Troop, battalion: squadron, at: [64.2, 73.9], facing: 90, posture: hasty}
      - {id: c_scouts, name: C Troop scouts, profile: m3, company: C Troop, battalion: squadron, at: [80.6, 78.6], facing: 90, posture: hasty}
      - {id: d_1, name: D Company 1, profile: m1, company: D Company, battalion: squadron, at: [47.9, 54.8], facing: 90, posture: hasty}
      - {id: d_2, name: D Company 2, profile: m1, company: D Company, battalion: squadron, at: [47.6, 57.6], facing: 90, posture: hasty}
      - {id: d_3, name: D Company 3, profile: m1, company: D Company, battalion: squadron, at: [47.3, 60.4], facing: 90, posture: hasty}
