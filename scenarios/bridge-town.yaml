# A town defence, with the infantry and contamination options.
format: 1
name: Bridge Town
ruleset: bct
briefing: >-
  A mechanised company team is dug into Brückheim, and a motor rifle battalion wants its bridge.
  Infantry in a town cannot be seen until they are close, and are hard to shift even then.
table: {width: 84, depth: 60, unit: cm}
turns: 12
options: {infantry: true, contamination: true}

terrain:
  # A town astride a river, with one bridge in it and another downstream.
  - {id: heights, kind: hill, polygon: [[5.3, 4.3], [4.4, 5.2], [4.2, 6.5], [4.9, 16.2], [5.4, 17.6], [6.7, 18.5], [14.6, 20.6], [15.9, 20.6], [17, 20], [22, 15], [22.6, 13.9], [22.6, 12.6], [20, 4], [19.1, 3.3], [18, 3.1], [6.5, 3.8]], name: the heights}
  - {id: knoll, kind: hill, polygon: [[57.4, 40.2], [56.6, 41.3], [56.4, 42.6], [57.6, 50.3], [58.2, 51.5], [59.3, 52.3], [60.7, 52.3], [67.7, 50.6], [68.8, 50], [69.5, 48.9], [69.6, 47.7], [68.4, 41.2], [67.9, 40.1], [66.9, 39.4], [65.7, 39.2], [58.7, 39.8]], name: the knoll}
  - {id: river, kind: river, polygon: [[27.2, 29.9], [23.2, 46], [24.9, 60], [26.6, 60], [24.8, 46], [28.8, 30.1], [27.8, 14], [30.4, 0], [28.8, 0], [26.2, 14]], name: the river}
  - {id: high_road, kind: road, polygon: [[40, 28.9], [28, 28.9], [0, 30.8], [0, 33], [28, 31.1], [40, 31.1], [60, 30.1], [84, 29.2], [84, 27], [60, 27.9]]}
  - {id: south_road, kind: road, polygon: [[25, 49], [10.9, 45.2], [9, 31.3], [7, 31.5], [9.1, 46.8], [25, 51], [42.7, 44.8], [48.9, 30.4], [47.1, 29.6], [41.3, 43.2]]}
  - {id: town_bridge, kind: bridge, polygon: [[24.8, 27], [31, 27], [31, 33], [24.8, 33]], name: the town bridge}
  - {id: south_bridge, kind: bridge, polygon: [[21.4, 46.8], [27.8, 46.8], [27.8, 52.8], [21.4, 52.8]], name: the south bridge}
  - {id: old_town, kind: town, polygon: [[31.4, 21], [41, 20], [45, 26], [44.6, 35], [39, 39], [31.4, 37]], label: Brückheim, name: Brückheim}
  - {id: west_town, kind: town, polygon: [[17, 25], [24.4, 24.6], [24, 36], [17, 36]]}
  - {id: north_wood, kind: woods, polygon: [[47.7, 3.3], [46.9, 4.5], [46.8, 6], [49.3, 14.7], [50, 15.8], [51.1, 16.4], [52.3, 16.4], [59.8, 14.6], [60.8, 14], [61.5, 12.9], [61.6, 11.7], [60.4, 4.2], [59.9, 3.1], [58.9, 2.4], [57.7, 2.2], [49.1, 2.8]]}
  - {id: south_wood, kind: woods, polygon: [[33.2, 48.3], [32.3, 49.2], [32, 50.5], [32, 55.5], [32.3, 56.8], [33.2, 57.7], [34.5, 58], [43, 58], [44.3, 57.6], [45.3, 56.5], [45.4, 55], [43.9, 49], [43.1, 48.3], [42, 48], [34.5, 48]]}
  - {id: west_wood, kind: woods, polygon: [[11.7, 37.6], [10.7, 38.7], [10.5, 40.2], [10.7, 42.1], [11.5, 43.5], [12.9, 44.2], [16.2, 44.6], [17.6, 44.4], [18.6, 43.5], [19, 42.2], [18.7, 39.1], [17.9, 38.2], [16.8, 37.8], [13.2, 37.4]]}
  - {id: east_wood, kind: woods, polygon: [[65.3, 16.2], [64.5, 17.2], [64.3, 18.5], [65.2, 23.9], [66.1, 24.7], [67.2, 25], [71.2, 25], [72.6, 24.6], [73.5, 23.6], [73.7, 22.3], [73.3, 17.5], [72.8, 16.3], [71.8, 15.5], [70.5, 15.3], [66.5, 15.7]]}

objectives:
  - {id: town, at: [37, 30], radius: 7}

sides:
  - id: soviet
    name: Soviets
    briefing: >-
      Have the town when the game ends. Dismount close in, and put mortar HE behind your riflemen.
      The chemical salvo hurts infantry most, but the ground stays foul for three turns.
    deploy: [[70, 0], [84, 0], [84, 60], [70, 60]]
    battalions:
      - {id: rifle_bn, name: 2nd Battalion, at: [79, 28.2], mortars: 2, air_defence: 1, cohesion: 2}
    batteries:
      - {id: guns, name: Battery}
      - {id: rockets, name: Rockets, salvos: {he: 1, chemical: 1}}
    scoring: [{kind: hold, when: end, points: 12}, {kind: destroy}]
    units:
      - {id: patrol, name: Patrol, profile: crp, company: CSOP, battalion: rifle_bn, at: [73, 28.4], facing: 270, formation: column}
      - {id: a_1, name: A 1, profile: bmp2, company: A Company, battalion: rifle_bn}
      - {id: a_2, name: A 2, profile: bmp2, company: A Company, battalion: rifle_bn}
      - {id: a_3, name: A 3, profile: bmp2, company: A Company, battalion: rifle_bn}
      - {id: b_1, name: B 1, profile: bmp2, company: B Company, battalion: rifle_bn}
      - {id: b_2, name: B 2, profile: bmp2, company: B Company, battalion: rifle_bn}
      - {id: b_3, name: B 3, profile: bmp2, company: B Company, battalion: rifle_bn}
      - {id: c_1, name: C 1, profile: bmp2, company: C Company, battalion: rifle_bn}
      - {id: c_2, name: C 2, profile: bmp2, company: C Company, battalion: rifle_bn}
      - {id: c_3, name: C 3, profile: bmp2, company: C Company, battalion: rifle_bn}
      - {id: t_1, name: T 1, profile: t64, company: Tanks, battalion: rifle_bn}
      - {id: t_2, name: T 2, profile: t64, company: Tanks, battalion: rifle_bn}
      - {id: t_3, name: T 3, profile: t64, company: Tanks, battalion: rifle_bn}
  - id: us
    name: US
    briefing: >-
      Keep them out of the town for as long as you can. Your infantry are dug in and hidden; the M2s
      have more aboard.
    deploy: [[0, 0], [46, 0], [46, 60], [0, 60]]
    battalions:
      - {id: task_force, name: 1st Battalion, at: [20, 30], mortars: 1, air_defence: 1, cohesion: 2, by_company: true}
    batteries: [{id: howitzers, name: Battery, support: priority}]
    scoring: [{kind: deny}, {kind: destroy, points: 2}]
    units:
      - {id: foot_1, name: Infantry 1, profile: dragon_platoon, company: A Company, battalion: task_force, at: [42.6, 25.4], facing: 90, posture: deliberate}
      - {id: foot_2, name: Infantry 2, profile: dragon_platoon, company: A Company, battalion: task_force, at: [43.6, 28.2], facing: 90, posture: deliberate}
      - {id: foot_3, name: Infantry 3, profile: dragon_platoon, company: A Company, battalion: task_force, at: [43.4, 33], facing: 90, posture: deliberate}
      - {id: m2_1, name: M2 1, profile: m2, company: B Company, battalion: task_force, at: [35, 26.8], facing: 90, posture: hasty}
      - {id: m2_2, name: M2 2, profile: m2, company: B Company, battalion: task_force, at: [35, 29.6], facing: 90, posture: hasty}
      - {id: m1_1, name: M1, profile: m1, company: C Company, battalion: task_force, at: [19.6, 12], facing: 90, posture: hasty}
