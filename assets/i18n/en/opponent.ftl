## The adaptive level

level-adaptive = Adaptive
about-adaptive = Gets stronger as you win, gentler as you lose

## Seating the computer

play-computer = Play the computer
