format: 1
name: The Green
ruleset: snowballs
briefing: School is shut. Whoever holds the middle of the green at dusk has won the winter.
table: {width: 24, depth: 16}
terrain:
  - {id: hut, polygon: [[10, 1], [14, 1], [14, 4], [10, 4]]}
  - {id: west_drift, kind: drift, polygon: [[7, 6], [8, 5.5], [8.6, 8], [8, 10.5], [7, 10]]}
  - {id: east_drift, kind: drift, polygon: [[17, 6], [16, 5.5], [15.4, 8], [16, 10.5], [17, 10]]}
objectives:
  - {id: green, at: [12, 9]}
sides:
  - id: mill_lane
    units:
      - {id: ada, profile: big_child, at: [3, 7]}
      - {id: ben, profile: child, at: [3, 12]}
  - id: church_row
    units:
      - {id: cleo, profile: big_child, at: [21, 7]}
      - {id: dev, profile: child, at: [21, 12]}
