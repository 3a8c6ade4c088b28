# What the generator makes of each game. Lengths are in the game's own unit.
#
# sizes       the table, and the turns that it takes to cross and fight over
# together    the key whose units set up as one group; the rest go in threes
# stray       how far a unit leaves its group to be out of sight
# rivals      who meets whom in a theme, west and east; with none, any who would fight
# missions    each has:
#   sites       how many objectives, and `device` if they are things and not ground
#   radius      of an objective, on the medium table
#   both        the orders of each side; or else `attacker` and `defender`
#   turns       more or fewer than the size has
# A side's orders have its `briefing`, `scoring` and `sudden_death`, and may have:
#   zone        how deep it deploys, as a share of the width; by default, as the rules say
#   budget      its share of the usual budget
#   prepared    keys for each of its units, none of which then starts inside a battalion's marker
# In words, {place} and {sites} are named by the theme, {first} and {second} or {attacker} and
# {defender} are the sides, and {home} and {far} are a side's own edge and the other. A goal's
# `edge` is `home` or `far`.
gang_war:
  summary: Two street gangs, fighter by fighter, over roofs and alleys.
  sizes:
    small: {width: 27, depth: 18, turns: 6}
    medium: {width: 36, depth: 24, turns: 7}
    large: {width: 45, depth: 30, turns: 8}
  stray: 8
  missions:
    turf_war:
      name: Turf war
      summary: Hold more of the ground, turn by turn.
      sites: 3
      briefing: >-
        {first} and {second} both lay claim to {place}. It will belong to whoever is still
        standing at {sites} when the shooting stops.
      both:
        briefing: Get there first, and have more fighters on each objective than they have.
        scoring: [{kind: hold}, {kind: destroy}]
        sudden_death: [{kind: destroy}]
    loot:
      name: Loot
      summary: Carry the boxes off your own edge.
      sites: 5
      device: {kind: loot, name: strongbox}
      turns: 2
      briefing: >-
        A courier has died in {place}, and his strongboxes lie where he hid them. {first} and
        {second} have bought the same tip, and each has a van waiting.
      both:
        briefing: >-
          Use a strongbox to lift it, and carry it off the {home} edge. A carrier who falls drops
          the box.
        scoring: [{kind: carry, edge: home, points: 3}, {kind: destroy}]
        sudden_death: [{kind: destroy}]
    showdown:
      name: Showdown
      summary: Put the other gang down.
      sites: 1
      briefing: >-
        {first} and {second} have agreed to meet at {sites} in {place}, unarmed. Neither believed
        the other.
      both:
        briefing: >-
          Every enemy down counts. So does the meeting place, so a gang that hides will lose.
        scoring: [{kind: destroy, points: 3}, {kind: hold}]
        sudden_death: [{kind: destroy}]
    breakout:
      name: Breakout
      summary: One gang runs for the far edge, and the other bars the way.
      turns: 1
      briefing: >-
        The job went wrong for {attacker}, and the only way home is through {place}. {defender} got
        there first.
      attacker:
        briefing: Pick one way through, keep moving, and leave by the {far} edge.
        scoring: [{kind: exit, edge: far, points: 3}, {kind: destroy}]
        sudden_death: [{kind: destroy}]
      defender:
        briefing: They want the {home} edge. Watch the lanes, and close in once they have chosen.
        scoring: [{kind: destroy, points: 2}]
        sudden_death: []

code_red:
  summary: Modern platoons, with reaction fire and hidden cards.
  sizes:
    small: {width: 42, depth: 28, turns: 7}
    medium: {width: 57, depth: 38, turns: 8}
    large: {width: 72, depth: 48, turns: 10}
  together: squad
  stray: 4
  rivals:
    compounds: [[usmc, taliban], [taliban, usmc]]
    village:
      [[british, east_german], [east_german, british], [bundeswehr, russian], [russian, bundeswehr]]
  missions:
    meeting:
      name: Meeting
      summary: Both sides race for the ground in the middle.
      sites: 3
      radius: 4
      briefing: >-
        Two patrols reach {place} in the same hour. Each has been told to secure {sites}, and that
        there is nobody there.
      both:
        briefing: >-
          Have more units on each objective at the end of a turn. Move from cover to cover, and keep
          your teams near their leaders.
        scoring: [{kind: hold}, {kind: destroy}]
        sudden_death: [{kind: destroy}]
    assault:
      name: Assault
      summary: A stronger force must take what a weaker one holds.
      sites: 2
      radius: 4
      turns: 1
      briefing: >-
        {defender} moved into {place} last night, and {attacker} must have {sites} before dark.
      attacker:
        briefing: >-
          Only what you hold at the end counts. Pin them with fire, and then go in with fresh teams.
        scoring: [{kind: hold, when: end, points: 5}, {kind: destroy}]
        sudden_death: [{kind: destroy}]
      defender:
        briefing: You are outnumbered. Get into cover by the objectives, and make them come to you.
        zone: 0.28
        budget: 0.75
        scoring: [{kind: deny, when: end, points: 2}, {kind: destroy}]
        sudden_death: [{kind: destroy}]
    breakthrough:
      name: Breakthrough
      summary: One side must get through to the far edge.
      turns: 2
      briefing: >-
        {attacker} must reach the far side of {place}. {defender} had time to put a thin line across
        it, and no more.
      attacker:
        briefing: Go where they are weakest, and get what you can off the {far} edge.
        scoring: [{kind: exit, edge: far, points: 3}, {kind: destroy}]
        sudden_death: [{kind: destroy}]
      defender:
        briefing: They want the {home} edge. Overwatch catches those who dash past.
        zone: 0.28
        budget: 0.75
        scoring: [{kind: destroy, points: 3}, {kind: survive}]
        sudden_death: []

bct:
  summary: Cold War brigades, which must find each other first.
  sizes:
    small: {width: 66, depth: 45, turns: 10}
    medium: {width: 90, depth: 63, turns: 13}
    large: {width: 120, depth: 84, turns: 16}
  together: company
  stray: 2
  rivals: {valley: &red_first [[soviet, us]], uplands: *red_first}
  missions:
    meeting:
      name: Meeting
      summary: Two advance guards race for the ground in the middle.
      sites: 3
      radius: 6
      briefing: >-
        Two advance guards are closing on {place}, and neither knows where the other is. Whoever has
        {sites} has the road for the division behind him.
      both:
        briefing: >-
          Have more stands on each objective at the end of a turn. Lead with your scouts: whoever
          spots first fires first.
        scoring: [{kind: hold}, {kind: destroy, points: 2}]
        sudden_death: [{kind: destroy}]
    assault:
      name: Assault
      summary: A stronger force must take what a hidden one holds.
      sites: 2
      radius: 6
      turns: 2
      briefing: >-
        {defender} had a night to settle into {place}, and {attacker} must have {sites} by noon.
      attacker:
        briefing: >-
          Only what you hold at the end counts. Find them, shell them, and put all your weight on
          one objective at a time.
        scoring: [{kind: hold, when: end, points: 8}, {kind: destroy, points: 2}]
        sudden_death: [{kind: destroy}]
      defender: &dug_in
        briefing: You start hidden, in hasty defence. Let them come close before your first volley.
        zone: 0.33
        budget: 0.95
        prepared: {posture: hasty}
        scoring: [{kind: deny, when: end, points: 4}, {kind: destroy}]
        sudden_death: [{kind: destroy}]
    breakthrough:
      name: Breakthrough
      summary: One side must get through to the far edge.
      turns: 5
      briefing: >-
        The front has broken, and only a screen is left in {place}. {attacker} must get through it,
        and {defender} must make that cost too much.
      attacker:
        briefing: Keep to the roads while you can, and get what you can off the {far} edge.
        scoring: [{kind: exit, edge: far, points: 3}, {kind: destroy}]
        sudden_death: [{kind: destroy}]
      defender:
        <<: *dug_in
        briefing: They want the {home} edge. You start hidden, in hasty defence.
        scoring: [{kind: destroy, points: 2}]
        sudden_death: []
