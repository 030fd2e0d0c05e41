"""Animation: tweens, timelines, puppets and effects. All of it can be skipped."""

from koax.client.ui.animation.effects import Effects
from koax.client.ui.animation.puppet import Puppet
from koax.client.ui.animation.timeline import Timeline
from koax.client.ui.animation.tween import Tween, ease_in_out, ease_out, lerp, linear, overshoot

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
