"""The interface to the machine: images, text, sound, input, clipboard and window."""
