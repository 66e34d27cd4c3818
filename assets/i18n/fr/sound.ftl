# Le son. Son nom donne son état.

sound-on = Son : activé
sound-off = Son : coupé
menu-sound = Son
