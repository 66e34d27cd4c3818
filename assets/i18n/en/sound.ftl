# The mute. Its name gives its state.

sound-on = Sound: on
sound-off = Sound: off
menu-sound = Sound
