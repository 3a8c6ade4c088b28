# The tutorial for Gang War.
format: 1
name: Learn Gang War
ruleset: gang_war
theme: docks
briefing: >-
  A street fight in which every model counts. Learn to move, to read the odds, to use height and
  cover, and to take an objective.
table: {width: 24, depth: 16}
turns: 5

terrain:
  - {id: lane, kind: road, polygon: [[0, 6], [24, 6], [24, 10], [0, 10]]}
  - {id: store, kind: building, polygon: [[3, 0.8], [9, 0.8], [9, 4.8], [3, 4.8]], colour: sand, label: STORES, name: the store}
  - {id: store_ladder, kind: ladder, polygon: [[4.2, 4.8], [5, 4.8], [5, 5.3], [4.2, 5.3]]}
  - {id: office, kind: building, polygon: [[16.5, 11.4], [22.5, 11.4], [22.5, 15.4], [16.5, 15.4]], colour: blue, label: YARD, name: the office}
  - {id: green_box, kind: container, polygon: [[6, 11.6], [10.6, 11.6], [10.6, 13.9], [6, 13.9]], colour: green, name: the green container}
  - {id: red_box, kind: container, polygon: [[14, 1.6], [18.6, 1.6], [18.6, 3.9], [14, 3.9]], colour: red, name: the red container}
  - {id: west_barrier, kind: barrier, polygon: [[8, 6.8], [8.5, 6.8], [8.5, 9.4], [8, 9.4]]}
  - {id: east_barrier, kind: barrier, polygon: [[16, 6.6], [16.5, 6.6], [16.5, 9.2], [16, 9.2]]}
  - {id: crates, kind: crate, polygon: [[11.4, 3.4], [12.7, 3.4], [12.7, 4.7], [11.4, 4.7]]}
  - {id: drums, kind: barrels, polygon: [[12, 11.4], [13.8, 11.4], [13.8, 12.4], [12, 12.4]]}

objectives:
  - {id: A, at: [12, 8]}

sides:
  - id: red
    name: Raiders
    sponsor: raiders
    briefing: The objective scores a point a turn for the side with more fighters on it. Each enemy down is 2.
    scoring: [{kind: hold}, {kind: destroy, points: 2}]
    deploy: [[19, 0], [24, 0], [24, 16], [19, 16]]
    units:
      - {id: boss, name: Gorse, profile: warlord, at: [22.6, 8.6]}
      - {id: pike, name: Pike, profile: raider, at: [21.4, 6.8]}
      - {id: moth, name: Moth, profile: runner, at: [22.4, 5]}
      - {id: lookout, name: Flint, profile: runner, at: [21, 10]}
      - {id: straggler, name: Teal, profile: ganger, at: [21.4, 2.6]}
  - id: blue
    name: Earth Force
    sponsor: earth_force
    briefing: The objective scores a point a turn for the side with more fighters on it. Each enemy down is 2.
    scoring: [{kind: hold}, {kind: destroy, points: 2}]
    deploy: [[0, 0], [6, 0], [6, 16], [0, 16]]
    units:
      - {id: adler, name: Captain Adler, profile: captain, at: [4.4, 8]}
      - {id: imre, name: Imre, profile: marksman, at: [5.4, 3.6, 3]}
      - {id: novak, name: Novak, profile: gunner, at: [4.4, 10.4]}
      - {id: quill, name: Quill, profile: trooper, at: [2, 7]}
      - {id: recruit, name: Abara, profile: ganger, at: [2.4, 12.6]}

tutorial:
  - do: ready
    title: Take your places
    say: >-
      Your five fighters are on the left. You could drag them about the tinted
      zone, but they stand well enough. Follow the arrow.
  - do: walk
    unit: adler
    to: [7.3, 8]
    title: Walk into cover
    say: >-
      The sides take turns to use one fighter. Click one, then point at the ground: the ghost shows
      whom he would see from there. Click behind the barrier to walk.
  - do: shoot
    title: Shoot
    say: >-
      A fighter may attack before or after he moves. Point at an enemy, and the cards on the right
      give the dice, the exact odds, and how much of him shows. Click to fire.
  - do: aim
    unit: imre
    title: Aim from a height
    say: >-
      Sight is true to height, so from the roof Imre sees over the barriers. A fighter who does not
      move can Aim, for more dice.
  - do: shoot
    title: Take the aimed shot
    say: Point at each enemy to compare the odds. One who is only partly in sight is harder to hit.
  - do: run
    unit: quill
    to: [11, 8]
    title: Run for the objective
    say: >-
      Running goes further and adds to Defence, but gives up the attack. The ring in the road scores
      each turn for the side with more fighters in it. Z takes back a move.
  - do: rapid_fire
    unit: novak
    title: Rapid Fire
    say: A fighter who stands still may fire more than once at one target. Choose it, and then shoot.
