# Where each game's rulebook explains what the window shows. Tooltips quote these passages.
#
# A topic is "Heading", or "Heading > words": the table row there with that name, or else the first
# passage there that has those words.
#
# actions:   by id.
# modifiers: by name, where * is anything and the first match counts. One that is not here is looked
#            for among the book's table rows, as weapons and cards are. "pool" is for any other
#            dice that an attack begins with.
# signs:     a badge's id, "COLOUR chit" or "damage N", with its name and its topic.

gang_war:
  actions:
    place: Setting up > may stand on any surface
    ready: Setting up > roll off
    keep_edge: Setting up > roll off
    swap_edges: Setting up > roll off
    walk: The turn > Walk
    run: The turn > Run
    aim: The turn > Aim
    rapid_fire: The turn > Rapid Fire
    berserk: The turn > Berserk
    defend: The turn > Defend
    shoot: Shooting
    melee: Melee
    use: Devices
    leave: Missions > takes no action
    end: The turn > need not spend either
  modifiers:
    pool: Attacks > Roll the Attack dice
    "* range, *": Shooting > by range
    Obscured by stealth: Shooting > Stealth
    Obscured*: Shooting > obscured target
  signs:
    run: [Running, The turn > Run]
    aim: [Aiming, The turn > Aim]
    rapid_fire: [Rapid Fire, The turn > Rapid Fire]
    berserk: [Berserk, The turn > Berserk]
    defend: [Defending, The turn > Defend]
    loot: [Loot, Devices > Loot crate]
    damage *: [Wounded, Fighters > at 0 it is removed]

code_red:
  actions:
    place: Forces > deploy in zones
    ready: Forces > deploy in zones
    keep_edge: Forces > roll off for edges
    swap_edges: Forces > roll off for edges
    move: The turn > Move, Fire
    rapid: The turn > Rapid
    face: Vehicles > front and rear arcs
    fire: Fire and morale
    assault: Close assault
    overwatch: Reactions > Overwatch lets
    rally: Fire and morale > Rally is
    set_up: The turn > Set up
    mount: The turn > Mount
    dismount: The turn > Dismount
    clear: Fog of war > Clear moves
    call: Fire support > unpinned caller
    leave: The turn > Leave
    end: The turn > acts once a turn
    reinforce: Reinforcements
    planned: Fire support > pre-planned
    detonate: Fog of war > may set it off
    end_turn: The turn > One die is one order
    end_order: The turn > all of the squad
    fall_back: Reactions > falling back
    all_fire: Reactions > A reaction is fire
    hold: Reactions
    play: Fog of war > Play one
    spend: Fog of war > each card spent
    discard: Fog of war > may discard
    redeploy: Fog of war > It redeploys a unit
    shift: Fog of war > move a marker
    cancel: Fog of war > secret until it is used
    reactions: Two at one screen
    prompts: Fog of war > if your standing orders
    detonation: Fog of war > may set it off
  modifiers:
    pool: Fire and morale > Each weapon in range
    Close range: Fire and morale > at close range
    Long range: Fire and morale > Each weapon in range
    Concealed: Fire and morale > concealment
    Pinned: Fire and morale > A pinned unit
    Morale chit: Fire and morale > One chit
    Irregular: Units and tests > Training adds
    Regular: Units and tests > Training adds
    Veteran: Units and tests > Training adds
    Elite: Units and tests > Training adds
    Lost the test badly: Reactions > A bad loss
    Snap fire: Reactions > snap fire
    Earlier reactions: Reactions > Each earlier
    Overwatch: Reactions > Overwatch lets
    Ambush: Fog of war > springs an ambush
    Walking wounded: Casualties > Walking wounded
    "[0-9]* m[ae]n": Close assault > a die for each man
  signs:
    red chit: [Red chit, Fire and morale > Chits arrive red]
    yellow chit: [Yellow chit, Fire and morale > Chits arrive red]
    overwatch: [Overwatch, Reactions > Overwatch lets]
    ambush: [Ambush, Fog of war > springs an ambush]
    packed: [Packed, The turn > Set up]
    wounded: [Wounded, Casualties > fate is checked later]
    immobilised: [Immobilised, Vehicles > immobilised]
    passengers: [Passengers, Vehicles > carry and screen]
    damage *: [Losses, Fire and morale > each failure is a casualty]

bct:
  actions:
    place: Spotting > begins as a marker
    ready: Spotting > begins as a marker
    keep_edge: Spotting > begins as a marker
    swap_edges: Spotting > begins as a marker
    move: Movement > Company
    advance: Movement > Battalion
    step: Movement > Stand
    reverse: Movement > Reverse
    face: Movement > Face
    fall_back: Movement > A Degraded stand
    deploy: Spotting > deploys its battalion
    dismount: Options > infantry
    remount: Options > infantry
    dig_in: Options > infantry
    leave: Movement > Leave
    done: Movement
    hold_all: Movement
    accept: The turn > proposes a plan
    clear: The turn > proposes a plan
    mortar_smoke: Mortars
    mortar_he: Mortars
    suppress: Artillery and air > Suppress
    support: Artillery and air > Support
    smoke: Artillery and air > Smoke
    chemical: Artillery and air > Chemical
    guns: Artillery and air > Strafe
    bombs: Artillery and air > Bomb
    counter: Artillery and air > A battery on counter-battery
    stand_down: Artillery and air
    company_fire: Direct fire > fire on a company
    fire: Direct fire > fires once a turn
    hold_fire: Direct fire > hold a company
    mend: Cohesion
  modifiers:
    pool: Direct fire > The attacker throws
    Moved: Direct fire > Moved, unless stabilised
    Long range: Direct fire > Long range is
    Ambush: Direct fire > An ambush is
    Support: Direct fire > Has artillery support
    Large platoon: Direct fire > Is a large platoon
    Disrupted: Direct fire > Damage adds up
    Degraded: Direct fire > Damage adds up
    Hasty defence: Direct fire > In a hasty defence
    Deliberate defence: Direct fire > In a deliberate defence
    Flank: Direct fire > The flank is
    Smoke: Direct fire > Has mortar smoke
    Infantry in cover: Options > All infantry are
  signs:
    hidden: [Unspotted, Spotting > as a numbered contact]
    hasty: [Hasty, Direct fire > In a hasty defence]
    deliberate: [Deliberate, Direct fire > In a deliberate defence]
    smoke: [Smoke, Direct fire > Has mortar smoke]
    aim: [Support, Direct fire > Has artillery support]
    passengers: [Aboard, Spotting > begins as a marker]
    damage 1: [White chit, Direct fire > Damage adds up]
    damage *: [Red chit, Direct fire > Damage adds up]
