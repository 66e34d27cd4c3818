# The mute in the top bar. Its name gives its state.

sound-on = Son : activé
sound-off = Son : coupé
