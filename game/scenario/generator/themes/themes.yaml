# The places that the generator lays out. Lengths are in the game's own unit.
#
# densities  how much stands on the table
# lane       the gap kept between obstacles: a little more than the game's widest base
# themes     each is laid out by the module of its name; `ground` is the scenario's `theme`
# words      the names, signs and colours that are drawn by lot
densities: {sparse: 0.7, normal: 1, dense: 1.35}

games:
  gang_war:
    lane: 1.8
    themes:
      streets:
        name: City streets
        summary: Shops with flat roofs to shoot from, and alleys between them.
        ground: street
      docks:
        name: Docks
        summary: Container stacks to climb, between a quay and a row of sheds.
        ground: docks
      works:
        name: Chemical works
        summary: Tanks, pipes and halls, round a plant in a ring road.
        ground: industrial
  code_red:
    lane: 4
    themes:
      compounds:
        name: Compounds
        summary: Walled compounds among crops and ditches. USMC against Taliban.
        ground: dust
      village:
        name: Village
        summary: Houses along a street, in hedged fields and woods. Armies in Europe.
        ground: farmland
  bct:
    lane: 3
    themes:
      valley:
        name: River valley
        summary: A river down the middle, which only the bridges cross.
        ground: staff_map
      uplands:
        name: Uplands
        summary: Wooded ridges, and a town in the gap between them.
        ground: staff_map

words:
  walls: [brown, red, teal, blue, sand, grey, green, orange, white]
  paints: [red, orange, yellow, green, teal, blue, white]
  crops: [yellow, "", yellow, "", sand] # "" is the green that a field has anyway
  streets: [Canal Street, Foundry Row, Lantern Street, Cinder Lane, Market Street, Tanner's Row,
    Signal Street, Mercy Avenue, Copper Street, Vesper Road]
  shops: [pawnshop, diner, hotel, arcade, laundry, clinic, garage, bar, bakery, pharmacy, gym,
    hostel, casino, barber, motel, grocer, printer, club, chapel, tailor, cafe, deli]
  landmarks: [bank, courthouse, cinema, exchange, theatre, precinct]
  vans: [FISH, POST, ICE, MILK, CARGO, BREAD, TOOLS, MEAT]
  freight: [ORION, TRITON, HONOS, VEGA, ATLAS, LYRA, CETUS, ARGO, RIGEL, DRACO, MIRA]
  sheds: [depot, cold store, warehouse, net loft, customs, chandler, granary, workshop]
  harbours: [Saltgate, Old Harbour, Coal Basin, North Reach, Ferry Point, Grain Dock]
  works: [Brimstone, Greywater, Alkali Road, Northfield, Blackmoor]
  halls: [boilers, pumps, control, stores, lab, turbines, filters, kilns]
  tanks: [white, teal, grey, white, orange]
  hamlets: [Sang Kalay, Spin Kariz, Tor Ghundi, Shin Kalay, Sur Kariz, Nawa Bagh, Zar Qala,
    Kohna Deh]
  villages: [Eschenrode, Lindhausen, Weidbach, Altenfeld, Muehlrode, Rodenbach, Hasselborn,
    Erlenhof]
  towns: [Aue, Lauter, Kreuzfeld, Oberau, Eschen, Lindau, Weiden, Rohrbach, Steinau, Hassel, Erlen,
    Buchen, Tannrode, Neuhof, Salzau, Moorbach]
  rivers: [Aller, Ulster, Haune, Felda, Nidda, Lauter, Schwalm, Kinzig]
  ridges: [the Hohe Warte, the Eichberg, the Lange Heide, the Rabenstein, the Sandberg, the Kuppe]
