format: 1
name: Forward Detachment
ruleset: bct
budget: 360
force:
  nation: soviet
  regiment: {air_defence: 1, cohesion: 2, jamming: 1}
  battalions:
    - {id: first, name: 1st Battalion, mortars: 2, air_defence: 1, cohesion: 2, by_company: true}
  batteries:
    - {id: guns, name: Guns, support: priority, ammunition: [he]}
    - {id: rockets, salvos: {he: 2, chemical: 1}}
    - {id: long_guns, counter_battery: true, calibre: 203}
  flights:
    - {id: su25, name: Su-25s, support: unsupported}
  units:
    - {id: scout, profile: brdm, formation: column}
    - {id: a1, profile: bmp2, name: A/1, company: A Company, battalion: first}
    - {id: a2, profile: bmp2, name: A/2, company: A Company, battalion: first}
    - {id: t1, profile: t64, company: Tanks, battalion: first}
