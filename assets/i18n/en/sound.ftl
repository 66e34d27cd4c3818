# The mute in the top bar. Its name gives its state.

sound-on = Sound: on
sound-off = Sound: off
