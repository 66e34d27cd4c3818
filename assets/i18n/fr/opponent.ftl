## The adaptive level

level-adaptive = À ta mesure
about-adaptive = Plus fort quand tu gagnes, moins quand tu perds

## Seating the computer

play-computer = Jouer contre l’ordinateur
