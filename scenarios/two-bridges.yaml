# Laid out for hexes, like a board wargame's map.
format: 1
name: Two Bridges
ruleset: bct
briefing: >-
  An advance guard needs a way over the river, and a cavalry troop is too thin to hold both bridges
  in strength. Woods and towns cost two hexes of movement, and a column on a road pays half of one.
table: {width: 65.4, depth: 45, unit: cm, hex: 3}
turns: 10

terrain:
  # High ground on the near bank.
  - {id: north_hill, kind: hill, polygon: [[13.62, 4.5], [12.76, 6], [11.03, 6], [10.16, 7.5], [11.03, 9], [10.16, 10.5], [11.03, 12], [12.76, 12], [13.62, 13.5], [15.36, 13.5], [16.22, 12], [17.95, 12], [18.82, 10.5], [20.55, 10.5], [21.42, 9], [20.55, 7.5], [21.42, 6], [20.55, 4.5], [18.82, 4.5], [17.95, 3], [16.22, 3], [15.36, 4.5]], name: the Galgenberg}
  - {id: south_hill, kind: hill, polygon: [[11.03, 33], [10.16, 34.5], [8.43, 34.5], [7.56, 36], [8.43, 37.5], [7.56, 39], [8.43, 40.5], [10.16, 40.5], [11.03, 39], [12.76, 39], [13.62, 40.5], [15.36, 40.5], [16.22, 39], [17.95, 39], [18.82, 37.5], [17.95, 36], [18.82, 34.5], [17.95, 33], [16.22, 33], [15.36, 31.5], [13.62, 31.5], [12.76, 33]], name: the Heide}
  - {id: east_hill, kind: hill, polygon: [[42.2, 18], [41.34, 19.5], [42.2, 21], [41.34, 22.5], [42.2, 24], [43.94, 24], [44.8, 25.5], [46.53, 25.5], [47.4, 24], [49.13, 24], [50, 22.5], [49.13, 21], [50, 19.5], [51.73, 19.5], [52.6, 18], [51.73, 16.5], [50, 16.5], [49.13, 18], [47.4, 18], [46.53, 16.5], [44.8, 16.5], [43.94, 18]], name: the Kopf}

  # The river runs along hex sides, and the roads through their centres.
  - {id: river, kind: river, polygon: [[31.23, 3], [30.37, 4.5], [31.23, 6], [30.37, 7.5], [31.23, 9], [30.37, 10.5], [31.23, 12], [30.37, 13.5], [31.23, 15], [30.37, 16.5], [31.23, 18], [30.37, 19.5], [31.23, 21], [30.37, 22.5], [31.23, 24], [30.37, 25.5], [31.23, 27], [30.37, 28.5], [31.23, 30], [30.37, 31.5], [31.23, 33], [30.37, 34.5], [31.23, 36], [30.37, 37.5], [31.23, 39], [30.37, 40.5], [31.23, 42], [30.37, 43.5], [31.23, 45], [32.39, 45], [31.52, 43.5], [32.39, 42], [31.52, 40.5], [32.39, 39], [31.52, 37.5], [32.39, 36], [31.52, 34.5], [32.39, 33], [31.52, 31.5], [32.39, 30], [31.52, 28.5], [32.39, 27], [31.52, 25.5], [32.39, 24], [31.52, 22.5], [32.39, 21], [31.52, 19.5], [32.39, 18], [31.52, 16.5], [32.39, 15], [31.52, 13.5], [32.39, 12], [31.52, 10.5], [32.39, 9], [31.52, 7.5], [32.39, 6], [31.52, 4.5], [32.39, 3], [31.44, 1.37], [31.44, 0], [30.44, 0], [30.44, 1.63]], name: the river}
  - {id: north_road, kind: road, polygon: [[11.89, 17.31], [14.49, 15.81], [17.09, 17.31], [24.88, 12.81], [27.48, 14.31], [30.08, 12.81], [32.68, 14.31], [40.47, 9.81], [43.07, 11.31], [45.67, 9.81], [65.4, 21.2], [65.4, 19.58], [45.67, 8.19], [43.07, 9.69], [40.47, 8.19], [32.68, 12.69], [30.08, 11.19], [27.48, 12.69], [24.88, 11.19], [17.09, 15.69], [14.49, 14.19], [11.89, 15.69], [9.29, 14.19], [0, 19.56], [0, 21.17], [9.29, 15.81]]}
  - {id: south_road, kind: road, polygon: [[3.4, 21.4], [27.48, 35.31], [30.08, 33.81], [32.68, 35.31], [35.27, 33.81], [37.87, 35.31], [64.2, 20.11], [63.5, 18.89], [37.87, 33.69], [35.27, 32.19], [32.68, 33.69], [30.08, 32.19], [27.48, 33.69], [4.8, 20.6], [4.8, 18], [3.4, 18]]}
  - {id: north_bridge, kind: bridge, polygon: [[30.84, 11.28], [32.92, 12.48], [31.92, 14.22], [29.84, 13.02]], name: the north bridge}
  - {id: south_bridge, kind: bridge, polygon: [[30.84, 32.28], [32.92, 33.48], [31.92, 35.22], [29.84, 34.02]], name: the south bridge}

  # A town at each bridge, and woods between.
  - {id: oberau, kind: town, polygon: [[25.75, 10.5], [24.02, 10.5], [23.15, 12], [21.42, 12], [20.55, 13.5], [21.42, 15], [23.15, 15], [24.02, 16.5], [25.75, 16.5], [26.61, 15], [28.35, 15], [29.21, 13.5], [28.35, 12], [29.21, 10.5], [28.35, 9], [26.61, 9]], label: Oberau, name: Oberau}
  - {id: unterau, kind: town, polygon: [[20.55, 31.5], [21.42, 33], [23.15, 33], [24.02, 34.5], [23.15, 36], [24.02, 37.5], [25.75, 37.5], [26.61, 36], [28.35, 36], [29.21, 34.5], [28.35, 33], [29.21, 31.5], [28.35, 30], [26.61, 30], [25.75, 31.5], [24.02, 31.5], [23.15, 30], [21.42, 30]], label: Unterau, name: Unterau}
  - {id: middle_wood, kind: woods, polygon: [[20.55, 19.5], [18.82, 19.5], [17.95, 21], [18.82, 22.5], [17.95, 24], [18.82, 25.5], [20.55, 25.5], [21.42, 24], [23.15, 24], [24.02, 22.5], [25.75, 22.5], [26.61, 21], [25.75, 19.5], [24.02, 19.5], [23.15, 18], [21.42, 18]], name: the Auwald}
  - {id: north_wood, kind: woods, polygon: [[36.14, 1.5], [37.01, 3], [36.14, 4.5], [37.01, 6], [38.74, 6], [39.61, 7.5], [41.34, 7.5], [42.2, 6], [43.94, 6], [44.8, 4.5], [43.94, 3], [44.8, 1.5], [43.94, 0], [42.2, 0], [41.34, 1.5], [39.61, 1.5], [38.74, 0], [37.01, 0]]}
  - {id: bank_wood, kind: woods, polygon: [[33.54, 21], [34.41, 22.5], [33.54, 24], [34.41, 25.5], [36.14, 25.5], [37.01, 27], [38.74, 27], [39.61, 25.5], [38.74, 24], [39.61, 22.5], [38.74, 21], [37.01, 21], [36.14, 19.5], [34.41, 19.5]]}
  - {id: south_wood, kind: woods, polygon: [[42.2, 36], [41.34, 37.5], [42.2, 39], [41.34, 40.5], [39.61, 40.5], [38.74, 42], [39.61, 43.5], [41.34, 43.5], [42.2, 42], [43.94, 42], [44.8, 43.5], [46.53, 43.5], [47.4, 42], [49.13, 42], [50, 40.5], [49.13, 39], [50, 37.5], [49.13, 36], [47.4, 36], [46.53, 34.5], [44.8, 34.5], [43.94, 36]]}
  - {id: east_wood, kind: woods, polygon: [[56.93, 4.5], [55.19, 4.5], [54.33, 6], [55.19, 7.5], [54.33, 9], [55.19, 10.5], [56.93, 10.5], [57.79, 9], [59.52, 9], [60.39, 7.5], [59.52, 6], [60.39, 4.5], [59.52, 3], [57.79, 3]]}

objectives:
  - {id: north_town, at: [27.48, 13.5], radius: 3}
  - {id: south_town, at: [27.48, 34.5], radius: 3}

sides:
  - id: soviet
    name: Soviets
    briefing: >-
      Each town that you hold at the end is worth 6, and each stand destroyed 2. Find out where the
      tanks are, then put everything on the other bridge.
    deploy: [[54.8, 0], [65.4, 0], [65.4, 45], [54.8, 45]]
    regiment: {cohesion: 3}
    batteries: [{id: guns, name: Battery}]
    scoring: [{kind: hold, when: end, points: 6}, {kind: destroy, points: 2}]
    units:
      - {id: scout, name: Scout, profile: brdm, company: Scout, at: [56.06, 15], facing: 300, formation: column}
      - {id: a_1, name: A 1, profile: bmp2, company: A Company, at: [58.66, 7.5], facing: 240}
      - {id: a_2, name: A 2, profile: bmp2, company: A Company, at: [58.66, 10.5], facing: 240}
      - {id: a_3, name: A 3, profile: bmp2, company: A Company, at: [58.66, 13.5], facing: 240}
      - {id: b_1, name: B 1, profile: bmp2, company: B Company, at: [58.66, 28.5], facing: 300}
      - {id: b_2, name: B 2, profile: bmp2, company: B Company, at: [58.66, 31.5], facing: 300}
      - {id: b_3, name: B 3, profile: bmp2, company: B Company, at: [58.66, 34.5], facing: 300}
      - {id: t_1, name: T 1, profile: t64, company: T Company, at: [61.26, 18], facing: 300}
      - {id: t_2, name: T 2, profile: t64, company: T Company, at: [61.26, 21], facing: 300}
      - {id: t_3, name: T 3, profile: t64, company: T Company, at: [61.26, 24], facing: 300}
      - {id: u_1, name: U 1, profile: t64, company: U Company, at: [63.85, 28.5], facing: 300}
      - {id: u_2, name: U 2, profile: t64, company: U Company, at: [63.85, 31.5], facing: 300}
      - {id: u_3, name: U 3, profile: t64, company: U Company, at: [63.85, 34.5], facing: 300}
  - id: us
    name: US
    briefing: >-
      Each town that you keep from them is worth 3 at the end, and each stand destroyed 1. You start
      hidden: let them close up to a bridge before you fire.
    deploy: [[0, 0], [31, 0], [31, 45], [0, 45]]
    regiment: {cohesion: 2}
    batteries: [{id: howitzers, name: Battery, support: priority}]
    scoring: [{kind: deny, when: end, points: 3}, {kind: destroy}]
    units:
      - {id: north_1, name: North 1, profile: m3, company: North, at: [27.48, 10.5], facing: 120, posture: hasty}
      - {id: north_2, name: North 2, profile: m3, company: North, at: [27.48, 13.5], facing: 120, posture: hasty}
      - {id: south_1, name: South 1, profile: m3, company: South, at: [27.48, 31.5], facing: 60, posture: hasty}
      - {id: south_2, name: South 2, profile: m3, company: South, at: [27.48, 34.5], facing: 60, posture: hasty}
      - {id: tanks_1, name: Tanks 1, profile: m1, company: Tanks, at: [19.69, 21], facing: 120, posture: hasty}
      - {id: tanks_2, name: Tanks 2, profile: m1, company: Tanks, at: [19.69, 24], facing: 120, posture: hasty}
