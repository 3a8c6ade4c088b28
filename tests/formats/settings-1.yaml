format: 1
full_screen: true
interface_scale: 1.5
speed: 2.0
reduced_motion: true
colour_blind: true
volume: 0.8
mute: true
