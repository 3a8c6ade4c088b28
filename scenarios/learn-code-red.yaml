# The tutorial for Code Red.
format: 1
name: Learn Code Red
ruleset: code_red
theme: dust
briefing: >-
  Modern infantry, who fire back when you move. Learn command dice, cover, overwatch, and how fire
  pins a team down.
table: {width: 33, depth: 22}
turns: 5
earliest_end: 5

terrain:
  - {id: track, kind: track, polygon: [[0, 11], [16, 10], [33, 11], [33, 13], [16, 12], [0, 13]]}
  - {id: farm, kind: building, polygon: [[14, 2.5], [19, 2.5], [19, 6.1], [14, 6.1]], name: the farm}
  - {id: barn, kind: building, polygon: [[17, 16], [22, 16], [22, 19.6], [17, 19.6]], name: the barn}
  - {id: north_wall, kind: low_wall, polygon: [[9.6, 5.4], [10, 5.4], [10, 9.8], [9.6, 9.8]]}
  - {id: south_wall, kind: low_wall, polygon: [[9.6, 13.2], [10, 13.2], [10, 17.6], [9.6, 17.6]]}
  - {id: east_wall, kind: low_wall, polygon: [[23, 6], [23.4, 6], [23.4, 10], [23, 10]]}
  - {id: poppies, kind: field, polygon: [[2, 1], [8, 1], [8, 5], [2, 5]], name: the field}
  - {id: wheat, kind: field, polygon: [[25, 15], [31.5, 15], [31.5, 21], [25, 21]], colour: yellow, name: the wheat}
  - {id: orchard, kind: orchard, polygon: [[25, 1], [31, 1], [31, 5.5], [25, 5.5]], name: the orchard}
  - {id: rocks, kind: rocks, polygon: [[12.6, 19], [11.1, 18.6], [10.1, 19.1], [10.2, 19.9], [11.4, 20.7], [12.7, 20.2]]}

objectives:
  - {id: farmyard, at: [16.5, 11], radius: 4}

sides:
  - id: usmc
    name: USMC
    faction: usmc
    briefing: Hold the farmyard at the end of each turn.
    deploy: [[0, 0], [6, 0], [6, 22], [0, 22]]
    scoring: [{kind: hold, points: 2}, {kind: destroy}]
    units:
      - {id: sergeant, name: Sergeant, profile: usmc_squad_leader, squad: patrol, at: [2.6, 11.6], command: 3}
      - {id: alpha, name: Alpha, profile: fireteam, squad: patrol, at: [4.6, 8.4]}
      - {id: bravo, name: Bravo, profile: fireteam, squad: patrol, at: [4.6, 14.8]}
  - id: taliban
    name: Taliban
    faction: taliban
    briefing: Hold the farmyard at the end of each turn.
    deploy: [[27, 0], [33, 0], [33, 22], [27, 22]]
    scoring: [{kind: hold, points: 2}, {kind: destroy}]
    units:
      - {id: elder, name: Elder, profile: taliban_leader, squad: band, at: [31.4, 10.6]}
      - {id: north, name: North fighters, profile: local_fighters, squad: band, at: [29, 7.6]}
      - {id: south, name: South fighters, profile: local_fighters, squad: band, at: [29, 13.4]}

tutorial:
  - do: ready
    title: Take your places
    say: >-
      You have a sergeant and two fireteams, on the left. A team moves and fires
      as one. Follow the arrow.
  - do: move
    unit: alpha
    to: [8.8, 7.8]
    title: Move to the wall
    say: >-
      Each order costs a command die, shown on the left. Click a team, then point at the ground. A
      red mark on the route is where an enemy could react and fire first.
  - do: fire
    title: Fire
    say: >-
      A team may fire before or after it moves. Point at an enemy for the odds. Even fire that hurts
      nobody can leave a morale chit, and chits pin a team down.
  - do: overwatch
    unit: bravo
    title: Cover your friends
    say: >-
      A team on overwatch reacts sooner and with all its dice when an enemy moves or fires in its
      sight. Set one team to watch before the other crosses open ground.
  - do: rapid
    unit: alpha
    to: [15, 10]
    from_turn: 2
    title: Dash for the farmyard
    say: >-
      A rapid move goes much further, but the team cannot fire. The ring scores each turn for the
      side with more units in it.
