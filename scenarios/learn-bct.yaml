# The tutorial for BCT.
format: 1
name: Learn BCT
ruleset: bct
briefing: >-
  Cold War armour, ordered by companies. Learn to find the enemy, to call for artillery, and to
  accept or change your staff's plans.
table: {width: 54, depth: 36, unit: cm}
turns: 6

terrain:
  - {id: knoll, kind: hill, polygon: [[13, 3], [19, 2], [23, 5], [22, 10], [16, 11], [12, 8]], name: the knoll}
  - {id: road, kind: road, polygon: [[0, 17], [27, 16.4], [54, 18], [54, 20], [27, 18.4], [0, 19]]}
  - {id: lane, kind: road, polygon: [[27, 0], [28.6, 0], [27.8, 18], [28.6, 36], [27, 36], [26.2, 18]]}
  - {id: village, kind: town, polygon: [[29, 28], [35, 27.6], [35.6, 33], [29.4, 33.6]], label: Lindau, name: Lindau}
  - {id: west_wood, kind: woods, polygon: [[9, 28], [15, 27], [18, 30], [16, 34], [10, 34]]}
  - {id: east_wood, kind: woods, polygon: [[37, 2], [44, 2], [46, 6], [42, 9], [37, 7]]}

objectives:
  - {id: crossroads, at: [27, 18], radius: 6}

sides:
  - id: soviet
    name: Soviets
    briefing: Hold the crossroads, and destroy what comes for it.
    deploy: [[44, 0], [54, 0], [54, 36], [44, 36]]
    regiment: {cohesion: 1}
    scoring: [{kind: hold}, {kind: destroy, points: 2}]
    units:
      - {id: rifles_1, name: B 1, profile: bmp2, company: B Company, at: [48, 11], facing: 270}
      - {id: rifles_2, name: B 2, profile: bmp2, company: B Company, at: [48, 13.8], facing: 270}
      - {id: rifles_3, name: B 3, profile: bmp2, company: B Company, at: [48, 16.6], facing: 270}
      - {id: t64_1, name: T 1, profile: t64, company: T Company, at: [48, 22], facing: 270}
      - {id: t64_2, name: T 2, profile: t64, company: T Company, at: [48, 24.8], facing: 270}
  - id: us
    name: US
    briefing: Hold the crossroads, and destroy what comes for it.
    deploy: [[0, 0], [10, 0], [10, 36], [0, 36]]
    regiment: {cohesion: 2}
    batteries: [{id: howitzers, name: Battery, support: priority}]
    scoring: [{kind: hold}, {kind: destroy, points: 2}]
    units:
      - {id: scout, name: Scout, profile: m3, company: Scout, at: [8.4, 8], facing: 90}
      - {id: tank_1, name: A 1, profile: m1, company: A Company, at: [7, 15.2], facing: 90}
      - {id: tank_2, name: A 2, profile: m1, company: A Company, at: [7, 18], facing: 90}
      - {id: tank_3, name: A 3, profile: m1, company: A Company, at: [7, 20.8], facing: 90}

tutorial:
  - do: ready
    title: Take your places
    say: >-
      Each counter is a platoon. You have a scout and a company of three. The enemy will show
      only as contacts, marked with a question mark, until you spot them. Follow the arrow.
  - do: move
    unit: scout
    to: [13.2, 7]
    title: Lead with the scout
    say: >-
      Scouts spot best, and see further from a hill. Click the scout, and then the knoll. The track on
      the left shows the seven phases of a turn.
  - do: done
    title: Finish the move
    say: The sides take turns to move. You could still turn to face, but press Done.
  - do: move
    unit: tank_2
    to: [13, 18]
    title: Move a company
    say: >-
      Click any stand, or its line in the order of battle, and the whole company follows it. The
      buttons above the bar choose line, column or wedge.
  - do: done
    title: Look for the enemy
    say: Once everyone has moved, each scout and company rolls to spot. Only what is spotted can be attacked.
  - do: suppress
    title: Call for artillery
    say: >-
      Your staff has proposed a mission, but you may change it. Suppress rolls a die on each stand of
      a company. Choose it, and click a spotted enemy.
  - do: accept
    title: Accept the plan
    say: Nothing is rolled until you accept. A call for fire may go unanswered.
  - do: company_fire
    unit: tank_2
    title: Fire company on company
    say: >-
      The arrows are your staff's fire plan. To change it, pick a company and point at an enemy for
      the odds. One damage is a white chit, two a red one, and three removes the stand.
  - do: accept
    title: Open fire
    say: Both sides now fire, the quickest first. Afterwards, Cohesion may mend some of your damage.
