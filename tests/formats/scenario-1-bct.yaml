# Format 1, with BCT's keys. It must always load as it stands: never edit it.
format: 1
name: The Crossing
ruleset: bct
table: {width: 60, depth: 40, unit: cm, hex: 2.5}
turns: 2
options: {infantry: true}
sides:
  - id: soviet
    regiment: {air_defence: 2, cohesion: 3, jamming: 1}
    battalions:
      - {id: first, name: 1st Battalion, at: [52, 20], facing: 270, mortars: 2, by_company: true}
    batteries:
      - {id: guns, ammunition: [he, dpicm]}
      - {id: rockets, salvos: {he: 2, chemical: 1}}
    units:
      - {id: scout, profile: crp, battalion: first, at: [45, 20], formation: column}
      - {id: a1, profile: bmp2, company: A, battalion: first}
  - id: us
    batteries:
      - {id: m110, counter_battery: true, calibre: 203}
    flights:
      - {id: hogs, name: A-10s, support: priority}
    units:
      - {id: d1, profile: m1, company: D, at: [10, 20], posture: hasty}
tutorial:
  - {title: Open fire, say: Fire on the scout., do: fire, unit: d1, target: scout, to: [20, 20], from_turn: 1}
