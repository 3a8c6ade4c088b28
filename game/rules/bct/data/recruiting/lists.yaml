# What the force builder sells, all house rules. A stand's price is its `points` in ../stands.yaml.
budgets: {small: 170, medium: 360, large: 660}
prices:
  guns: 15
  he_salvo: 8
  chemical_salvo: 20
  counter_battery: 10
  heavy_counter_battery: 20
  flight: 20
  support: {unsupported: 0, general: 5, priority: 10}
  dice: {mortars: 4, air_defence: 4, cohesion: 5, jamming: 8}
limits:
  company: 6 # stands
  dice: 4 # of one kind, at one HQ
  salvos: 3 # of one kind
  assets: {batteries: 12, flights: 8}
  fire_support: 0.35 # the share of the budget that artillery and air may take
# "Fill the rest" keeps this share of the budget for artillery and air.
usual_fire_support: 0.2

# A nation may field any stand that one of its companies has.
# `called` names a new one; `line` is what "fill the rest" draws its companies from.
nations:
  us:
    name: US Army
    titles: [Task Force Saber, Task Force Anvil, Task Force Lance, Task Force Bulldog, Task Force Spur]
    regiment: {cohesion: 2}
    scouts: scouts
    line: [troop, tanks, mechanised, team]
    companies:
      troop: {name: Cavalry troop, called: Troop, lettered: true, stands: [m1, m1, m3, m3, m3, m3]}
      tanks: {name: Tank company, called: Company, lettered: true, stands: [m1, m1, m1]}
      mechanised: {name: Mechanised company, called: Company, lettered: true, stands: [m2, m2, m2]}
      team: {name: Company team, called: Team, lettered: true, stands: [m1, m2, m2]}
      scouts: {name: Scout platoon, called: Scouts, stands: [m3, m3]}
      infantry: {name: Infantry company, called: Company, lettered: true, stands: [dragon_platoon, dragon_platoon, dragon_platoon]}
    battalions:
      - {name: Task force, called: Battalion, companies: [tanks, mechanised, team], mortars: 1, air_defence: 1, cohesion: 2, by_company: true}
      - {name: Cavalry squadron, called: Squadron, companies: [troop, troop, troop, tanks], mortars: 1, air_defence: 1, cohesion: 4, by_company: true}
    batteries:
      - {id: howitzers, name: Howitzers, support: priority, ammunition: [he, dpicm, smoke]}
      - {id: m110, name: M110s, counter_battery: true, calibre: 203}
    flights:
      - {id: a10, name: A-10s, support: priority}
  soviet:
    name: Soviet Army
    titles: [Guards Motor Rifles, Forward Detachment, Advance Guard, Guards Regiment, First Echelon]
    regiment: {cohesion: 2}
    scouts: recon
    line: [bmp2, tanks, bmp2, tanks, bmp1, anti_tank]
    chemical: true
    companies:
      bmp2: {name: BMP-2 company, called: Company, lettered: true, stands: [bmp2, bmp2, bmp2]}
      bmp1: {name: BMP-1 company, called: Company, lettered: true, stands: [bmp1, bmp1, bmp1]}
      tanks: {name: Tank company, called: Company, lettered: true, stands: [t64, t64, t64]}
      anti_tank: {name: Anti-tank company, called: AT, stands: [brdm3, brdm3, brdm3]}
      recon: {name: Recon company, called: Recon, stands: [brdm, brdm]}
      patrol: {name: Security patrol, called: CSOP, stands: [crp]}
      infantry: {name: Rifle company, called: Company, lettered: true, stands: [rifles, rifles, rifles]}
    battalions:
      - {name: BMP-2 battalion, called: Battalion, companies: [bmp2, bmp2, bmp2, tanks, patrol], mortars: 2, air_defence: 1, cohesion: 2}
      - {name: BMP-1 battalion, called: Battalion, companies: [bmp1, bmp1, bmp1, tanks, patrol], mortars: 2, air_defence: 1, cohesion: 2}
      - {name: Tank battalion, called: Tank Battalion, companies: [tanks, tanks, tanks], air_defence: 1, cohesion: 2}
    batteries:
      - {id: guns, name: Guns}
      - {id: rockets, name: Rockets, salvos: {he: 2}}
      - {id: long_guns, name: Long guns, counter_battery: true, calibre: 152}
    flights:
      - {id: su25, name: Su-25s}
