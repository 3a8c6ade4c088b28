"""New scenarios from a seed: docs/commands.md. Start at `assembly.generate`.

A table is thrown away, and the next laid out, unless all of this holds where the sides are stood:
- The rules allow no unit a shot at any enemy.
- Each side has shelter. Every unit is shot at with the enemy's best weapon, from the nearest that
  see it of about 20 places in the enemy's zone, and on average at most a quarter would be hit.
- Each unit, vehicles too, has a way to the enemy's zone.
- Troops on foot, or stands, of both sides have a way to each objective. A cramped place may get up
  to two fewer objectives than the mission asks for.
- Where nobody defends, the two sides' walks to the objectives differ by no more than 15%.
"""
