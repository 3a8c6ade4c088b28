# Laid out for hexes, like a board wargame's map.
format: 1
name: Two Bridges
ruleset: bct
briefing: >-
  An advance guard needs a way over the river, and a cavalry troop is too thin to hold both bridges
  in strength. Woods and towns cost two hexes of movement, and a column on a road pays half of one.
table: {width: 54.5, depth: 37.5, unit: cm, hex: 2.5}
turns: 12

terrain:
  # High ground on the near bank.
  - {id: north_hill, kind: hill, polygon: [[11.35, 3.75], [10.63, 5], [9.19, 5], [8.47, 6.25], [9.19, 7.5], [8.47, 8.75], [9.19, 10], [10.63, 10], [11.35, 11.25], [12.8, 11.25], [13.52, 10], [14.96, 10], [15.68, 8.75], [17.13, 8.75], [17.85, 7.5], [17.13, 6.25], [17.85, 5], [17.13, 3.75], [15.68, 3.75], [14.96, 2.5], [13.52, 2.5], [12.8, 3.75]], name: the Galgenberg}
  - {id: south_hill, kind: hill, polygon: [[9.19, 27.5], [8.47, 28.75], [7.02, 28.75], [6.3, 30], [7.02, 31.25], [6.3, 32.5], [7.02, 33.75], [8.47, 33.75], [9.19, 32.5], [10.63, 32.5], [11.35, 33.75], [12.8, 33.75], [13.52, 32.5], [14.96, 32.5], [15.68, 31.25], [14.96, 30], [15.68, 28.75], [14.96, 27.5], [13.52, 27.5], [12.8, 26.25], [11.35, 26.25], [10.63, 27.5]], name: the Heide}
  - {id: east_hill, kind: hill, polygon: [[35.17, 15], [34.45, 16.25], [35.17, 17.5], [34.45, 18.75], [35.17, 20], [36.61, 20], [37.33, 21.25], [38.78, 21.25], [39.5, 20], [40.94, 20], [41.66, 18.75], [40.94, 17.5], [41.66, 16.25], [43.11, 16.25], [43.83, 15], [43.11, 13.75], [41.66, 13.75], [40.94, 15], [39.5, 15], [38.78, 13.75], [37.33, 13.75], [36.61, 15]], name: the Kopf}

  # The river runs along hex sides, and the roads through their centres.
  - {id: river, kind: river, polygon: [[25.93, 2.5], [25.21, 3.75], [25.93, 5], [25.21, 6.25], [25.93, 7.5], [25.21, 8.75], [25.93, 10], [25.21, 11.25], [25.93, 12.5], [25.21, 13.75], [25.93, 15], [25.21, 16.25], [25.93, 17.5], [25.21, 18.75], [25.93, 20], [25.21, 21.25], [25.93, 22.5], [25.21, 23.75], [25.93, 25], [25.21, 26.25], [25.93, 27.5], [25.21, 28.75], [25.93, 30], [25.21, 31.25], [25.93, 32.5], [25.21, 33.75], [25.93, 35], [25.21, 36.25], [25.93, 37.5], [27.09, 37.5], [26.36, 36.25], [27.09, 35], [26.36, 33.75], [27.09, 32.5], [26.36, 31.25], [27.09, 30], [26.36, 28.75], [27.09, 27.5], [26.36, 26.25], [27.09, 25], [26.36, 23.75], [27.09, 22.5], [26.36, 21.25], [27.09, 20], [26.36, 18.75], [27.09, 17.5], [26.36, 16.25], [27.09, 15], [26.36, 13.75], [27.09, 12.5], [26.36, 11.25], [27.09, 10], [26.36, 8.75], [27.09, 7.5], [26.36, 6.25], [27.09, 5], [26.36, 3.75], [27.09, 2.5], [26.29, 1.12], [26.29, 0], [25.29, 0], [25.29, 1.38]], name: the river}
  - {id: north_road, kind: road, polygon: [[9.91, 14.56], [12.08, 13.31], [14.24, 14.56], [20.74, 10.81], [22.9, 12.06], [25.07, 10.81], [27.23, 12.06], [33.73, 8.31], [35.89, 9.56], [38.06, 8.31], [54.5, 17.8], [54.5, 16.19], [38.06, 6.69], [35.89, 7.94], [33.73, 6.69], [27.23, 10.44], [25.07, 9.19], [22.9, 10.44], [20.74, 9.19], [14.24, 12.94], [12.08, 11.69], [9.91, 12.94], [7.75, 11.69], [0, 16.16], [0, 17.78], [7.75, 13.31]]}
  - {id: south_road, kind: road, polygon: [[2.72, 17.9], [22.9, 29.56], [25.07, 28.31], [27.23, 29.56], [29.4, 28.31], [31.56, 29.56], [53.56, 16.86], [52.86, 15.64], [31.56, 27.94], [29.4, 26.69], [27.23, 27.94], [25.07, 26.69], [22.9, 27.94], [4.12, 17.1], [4.12, 15], [2.72, 15]]}
  - {id: north_bridge, kind: bridge, polygon: [[25.61, 9.16], [27.69, 10.36], [26.69, 12.09], [24.61, 10.89]], name: the north bridge}
  - {id: south_bridge, kind: bridge, polygon: [[25.61, 26.66], [27.69, 27.86], [26.69, 29.59], [24.61, 28.39]], name: the south bridge}

  # A town at each bridge, and woods between.
  - {id: oberau, kind: town, polygon: [[21.46, 8.75], [20.01, 8.75], [19.29, 10], [17.85, 10], [17.13, 11.25], [17.85, 12.5], [19.29, 12.5], [20.01, 13.75], [21.46, 13.75], [22.18, 12.5], [23.62, 12.5], [24.34, 11.25], [23.62, 10], [24.34, 8.75], [23.62, 7.5], [22.18, 7.5]], label: Oberau, name: Oberau}
  - {id: unterau, kind: town, polygon: [[17.13, 26.25], [17.85, 27.5], [19.29, 27.5], [20.01, 28.75], [19.29, 30], [20.01, 31.25], [21.46, 31.25], [22.18, 30], [23.62, 30], [24.34, 28.75], [23.62, 27.5], [24.34, 26.25], [23.62, 25], [22.18, 25], [21.46, 26.25], [20.01, 26.25], [19.29, 25], [17.85, 25]], label: Unterau, name: Unterau}
  - {id: middle_wood, kind: woods, polygon: [[17.13, 16.25], [15.68, 16.25], [14.96, 17.5], [15.68, 18.75], [14.96, 20], [15.68, 21.25], [17.13, 21.25], [17.85, 20], [19.29, 20], [20.01, 18.75], [21.46, 18.75], [22.18, 17.5], [21.46, 16.25], [20.01, 16.25], [19.29, 15], [17.85, 15]], name: the Auwald}
  - {id: north_wood, kind: woods, polygon: [[30.12, 1.25], [30.84, 2.5], [30.12, 3.75], [30.84, 5], [32.28, 5], [33, 6.25], [34.45, 6.25], [35.17, 5], [36.61, 5], [37.33, 3.75], [36.61, 2.5], [37.33, 1.25], [36.61, 0], [35.17, 0], [34.45, 1.25], [33, 1.25], [32.28, 0], [30.84, 0]]}
  - {id: bank_wood, kind: woods, polygon: [[27.95, 17.5], [28.67, 18.75], [27.95, 20], [28.67, 21.25], [30.12, 21.25], [30.84, 22.5], [32.28, 22.5], [33, 21.25], [32.28, 20], [33, 18.75], [32.28, 17.5], [30.84, 17.5], [30.12, 16.25], [28.67, 16.25]]}
  - {id: south_wood, kind: woods, polygon: [[35.17, 30], [34.45, 31.25], [35.17, 32.5], [34.45, 33.75], [33, 33.75], [32.28, 35], [33, 36.25], [34.45, 36.25], [35.17, 35], [36.61, 35], [37.33, 36.25], [38.78, 36.25], [39.5, 35], [40.94, 35], [41.66, 33.75], [40.94, 32.5], [41.66, 31.25], [40.94, 30], [39.5, 30], [38.78, 28.75], [37.33, 28.75], [36.61, 30]]}
  - {id: east_wood, kind: woods, polygon: [[47.44, 3.75], [45.99, 3.75], [45.27, 5], [45.99, 6.25], [45.27, 7.5], [45.99, 8.75], [47.44, 8.75], [48.16, 7.5], [49.6, 7.5], [50.32, 6.25], [49.6, 5], [50.32, 3.75], [49.6, 2.5], [48.16, 2.5]]}

objectives:
  - {id: north_town, at: [22.90, 11.25], radius: 2.5}
  - {id: south_town, at: [22.90, 28.75], radius: 2.5}

sides:
  - id: soviet
    name: Soviets
    briefing: >-
      Each town that you hold at the end is worth 6, and each stand destroyed 2. Find out where the
      tanks are, then put everything on the other bridge.
    deploy: [[45.6, 0], [54.5, 0], [54.5, 37.5], [45.6, 37.5]]
    regiment: {cohesion: 3}
    batteries: [{id: guns, name: 1st Battery}]
    scoring: [{kind: hold, when: end, points: 6}, {kind: destroy, points: 2}]
    units:
      - {id: scout, name: Scout, profile: brdm, company: Scout, at: [46.72, 12.5], facing: 300, formation: column}
      - {id: a_1, name: A 1, profile: bmp2, company: A Company, at: [48.88, 6.25], facing: 240}
      - {id: a_2, name: A 2, profile: bmp2, company: A Company, at: [48.88, 8.75], facing: 240}
      - {id: a_3, name: A 3, profile: bmp2, company: A Company, at: [48.88, 11.25], facing: 240}
      - {id: b_1, name: B 1, profile: bmp2, company: B Company, at: [48.88, 23.75], facing: 300}
      - {id: b_2, name: B 2, profile: bmp2, company: B Company, at: [48.88, 26.25], facing: 300}
      - {id: b_3, name: B 3, profile: bmp2, company: B Company, at: [48.88, 28.75], facing: 300}
      - {id: t_1, name: T 1, profile: t64, company: T Company, at: [51.05, 15], facing: 300}
      - {id: t_2, name: T 2, profile: t64, company: T Company, at: [51.05, 17.5], facing: 300}
      - {id: t_3, name: T 3, profile: t64, company: T Company, at: [51.05, 20], facing: 300}
      - {id: u_1, name: U 1, profile: t64, company: U Company, at: [53.21, 23.75], facing: 300}
      - {id: u_2, name: U 2, profile: t64, company: U Company, at: [53.21, 26.25], facing: 300}
      - {id: u_3, name: U 3, profile: t64, company: U Company, at: [53.21, 28.75], facing: 300}
  - id: us
    name: US
    briefing: >-
      Each town that you keep from them is worth 3 at the end, and each stand destroyed 1. You start
      hidden: let them close up to a bridge before you fire.
    deploy: [[0, 0], [25.8, 0], [25.8, 37.5], [0, 37.5]]
    regiment: {cohesion: 2}
    batteries: [{id: howitzers, name: Battery, support: priority}]
    scoring: [{kind: deny, when: end, points: 3}, {kind: destroy}]
    units:
      - {id: north_1, name: North 1, profile: m3, company: North, at: [22.90, 8.75], facing: 120, posture: hasty}
      - {id: north_2, name: North 2, profile: m3, company: North, at: [22.90, 11.25], facing: 120, posture: hasty}
      - {id: south_1, name: South 1, profile: m3, company: South, at: [22.90, 26.25], facing: 60, posture: hasty}
      - {id: south_2, name: South 2, profile: m3, company: South, at: [22.90, 28.75], facing: 60, posture: hasty}
      - {id: tanks_1, name: Tanks 1, profile: m1, company: Tanks, at: [16.41, 17.5], facing: 120, posture: hasty}
      - {id: tanks_2, name: Tanks 2, profile: m1, company: Tanks, at: [16.41, 20], facing: 120, posture: hasty}
