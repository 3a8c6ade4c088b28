# A profile takes whatever it leaves out from `platoon`. The first seven after it are the designer's.
# `at` and `ap` are dice against vehicles and infantry, and `reach` their two ranges.
profiles:
  platoon: {name: Platoon, symbol: mechanised, points: 10, speed: 5, at: 2, ap: 2, reach: [25, 20], defence: 1, init: 3, base: 2.4, height: 0.4}
  m1: {name: M1, symbol: armour, points: 30, speed: 6, at: 3, ap: 3, reach: [30, 20], defence: 3, init: 5, stabilised: true, thermal: true, large: true}
  m3: {name: M3 section, symbol: cavalry, points: 16, speed: 5, at: 2, ap: 1, reach: [35, 25], defence: 2, init: 4, atgm: true, thermal: true, recon: true, section: true, dismounts: scouts}
  crp: {name: CSOP, symbol: cavalry, points: 10, speed: 5, at: 2, ap: 2, reach: [30, 20], defence: 1, init: 3, recon: true}
  t64: {name: T-64, symbol: armour, points: 18, speed: 5, at: 3, ap: 3, reach: [30, 30], defence: 2, init: 4, stabilised: true, atgm: true}
  bmp2: {name: BMP-2, points: 11, speed: 5, at: 2, ap: 3, reach: [30, 25], defence: 1, init: 3, atgm: true, dismounts: rifles}
  bmp1: {name: BMP-1, points: 7, speed: 4, at: 1, ap: 2, reach: [20, 20], defence: 1, init: 2, atgm: true, dismounts: rifles}
  brdm: {name: BRM/BRDM section, symbol: cavalry, points: 6, speed: 6, at: 1, ap: 2, reach: [15, 15], defence: 1, init: 3, recon: true}
  brdm3: {name: BRDM-3, symbol: anti_tank, points: 10, speed: 6, at: 2, ap: 1, reach: [35, 15], defence: 1, init: 3, atgm: true}
  m2: {name: M2, points: 20, speed: 5, at: 2, ap: 3, reach: [35, 25], defence: 2, init: 4, atgm: true, thermal: true, large: true, dismounts: dragon_platoon}
  rifles: {name: Rifle platoon, symbol: infantry, points: 6, speed: 2, at: 1, ap: 3, reach: [6, 10], defence: 1, init: 3, on_foot: true}
  dragon_platoon: {name: Infantry platoon, symbol: infantry, points: 10, speed: 2, at: 2, ap: 3, reach: [12, 10], defence: 1, init: 4, on_foot: true}
  scouts: {name: Dismounted scouts, symbol: scouts, points: 4, speed: 2, at: 1, ap: 1, reach: [10, 10], defence: 1, init: 4, on_foot: true, recon: true}
  hq: {name: HQ, symbol: hq, points: 0, at: 0, ap: 0, reach: [0, 0]}
  contact: {name: Contact, symbol: contact, points: 0, at: 0, ap: 0, reach: [0, 0]}
