"""Movement. None of it touches the rules, and all of it can be skipped."""

from koax.client.animation.effects import Effects
from koax.client.animation.puppet import Puppet
from koax.client.animation.timeline import Timeline
from koax.client.animation.tween import Tween, ease_in_out, ease_out, lerp, linear, overshoot

__all__ = [
    "Effects",
    "Puppet",
    "Timeline",
    "Tween",
    "ease_in_out",
    "ease_out",
    "lerp",
    "linear",
    "overshoot",
]
