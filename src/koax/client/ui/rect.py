"""A rectangle of floats, with the attributes and methods of pygame's `FRect`."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from operator import attrgetter, itemgetter
from typing import Any, Generic, TypeVar, overload

from koax.client.ui.vector import Point, Vector

T = TypeVar("T")
K = TypeVar("K")


class _Alias(Generic[T]):
    """An attribute that reads and writes one other attribute, or a pair of them as a point."""

    def __init__(self, *names: str) -> None:
        self._names = names
        self._read: Callable[[Rect], Any] = attrgetter(*names)

    def __get__(self, rect: "Rect", _owner: type) -> T:
        value: T = self._read(rect)
        return value

    def __set__(self, rect: "Rect", value: Any) -> None:
        parts = value if len(self._names) > 1 else [value]
        for name, part in zip(self._names, parts, strict=True):
            setattr(rect, name, part)


class Rect:
    """Wherever it takes a rectangle, it also takes four numbers, or a corner and a size.

    Assigning to an edge or a point moves it. Methods that end in `_ip` change it in place.
    """

    __slots__ = ("h", "w", "x", "y")

    x: float
    y: float
    w: float
    h: float

    def __init__(self, *rect: Any) -> None:
        self.x, self.y, self.w, self.h = rect if len(rect) == 4 else _sides(rect)

    @property
    def right(self) -> float:
        return self.x + self.w

    @right.setter
    def right(self, value: float) -> None:
        self.x = value - self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @bottom.setter
    def bottom(self, value: float) -> None:
        self.y = value - self.h

    @property
    def centerx(self) -> float:
        return self.x + self.w / 2

    @centerx.setter
    def centerx(self, value: float) -> None:
        self.x = value - self.w / 2

    @property
    def centery(self) -> float:
        return self.y + self.h / 2

    @centery.setter
    def centery(self, value: float) -> None:
        self.y = value - self.h / 2

    @property
    def center(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    @center.setter
    def center(self, value: Point) -> None:
        self.centerx, self.centery = value

    @property
    def relcenter(self) -> Point:
        """The centre, from the top left corner. Assigning to it resizes the rectangle."""
        return self.w / 2, self.h / 2

    @relcenter.setter
    def relcenter(self, value: Point) -> None:
        self.w, self.h = value[0] * 2, value[1] * 2

    left = _Alias[float]("x")
    top = _Alias[float]("y")
    width = _Alias[float]("w")
    height = _Alias[float]("h")
    size = _Alias[Point]("w", "h")
    topleft = _Alias[Point]("x", "y")
    topright = _Alias[Point]("right", "y")
    bottomleft = _Alias[Point]("x", "bottom")
    bottomright = _Alias[Point]("right", "bottom")
    midtop = _Alias[Point]("centerx", "y")
    midbottom = _Alias[Point]("centerx", "bottom")
    midleft = _Alias[Point]("x", "centery")
    midright = _Alias[Point]("right", "centery")

    # As a sequence of four numbers

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y, self.w, self.h))

    def __len__(self) -> int:
        return 4

    @overload
    def __getitem__(self, index: int) -> float: ...

    @overload
    def __getitem__(self, index: slice) -> list[float]: ...

    def __getitem__(self, index: int | slice) -> float | list[float]:
        return [self.x, self.y, self.w, self.h][index]

    def __setitem__(self, index: Any, value: Any) -> None:
        sides = list(self)
        sides[index] = value
        self.update(sides)

    def __eq__(self, other: object) -> bool:
        try:
            return tuple(self) == _sides((other,))
        except TypeError:
            return NotImplemented

    def __bool__(self) -> bool:
        return bool(self.w and self.h)

    def __contains__(self, item: Any) -> bool:
        return item in tuple(self) if isinstance(item, int | float) else self.contains(item)

    def __repr__(self) -> str:
        return f"Rect{tuple(self)}"

    # Changed copies

    def copy(self) -> "Rect":
        return Rect(self.x, self.y, self.w, self.h)

    def move(self, *by: Any) -> "Rect":
        across, down = _pair(by)
        return Rect(self.x + across, self.y + down, self.w, self.h)

    def move_to(self, **attributes: Any) -> "Rect":
        moved = self.copy()
        for name, value in attributes.items():
            setattr(moved, name, value)
        return moved

    def inflate(self, *by: Any) -> "Rect":
        wider, taller = _pair(by)
        return Rect(self.x - wider / 2, self.y - taller / 2, self.w + wider, self.h + taller)

    def scale_by(self, x: Any = None, y: float | None = None, *, scale_by: Any = None) -> "Rect":
        """About its centre, by one factor, two, or a pair."""
        factor = x if scale_by is None else scale_by
        across, down = factor if isinstance(factor, Iterable) else (factor, y or factor)
        return self.inflate(self.w * (abs(across) - 1), self.h * (abs(down) - 1))

    def clamp(self, *other: Any) -> "Rect":
        """Moved inside the other; or centred on it, where it is too large."""
        x, y, width, height = _sides(other)
        left, top = _within(self.x, self.w, x, width), _within(self.y, self.h, y, height)
        return Rect(left, top, self.w, self.h)

    def clip(self, *other: Any) -> "Rect":
        """The part that both cover. If there is none, it has no size."""
        x, y, width, height = _sides(other)
        left, right = max(self.x, x), min(self.x + self.w, x + width)
        top, bottom = max(self.y, y), min(self.y + self.h, y + height)
        if left >= right or top >= bottom:
            return Rect(self.x, self.y, 0, 0)
        return Rect(left, top, right - left, bottom - top)

    def union(self, *other: Any) -> "Rect":
        return self.unionall([other])

    def unionall(self, others: Iterable[Any]) -> "Rect":
        rects = [self, *map(Rect, others)]
        left, top = min(each.x for each in rects), min(each.y for each in rects)
        right, bottom = max(each.right for each in rects), max(each.bottom for each in rects)
        return Rect(left, top, right - left, bottom - top)

    def fit(self, *other: Any) -> "Rect":
        """As large as fits in the other with the same proportions, and centred in it."""
        room = Rect(*other)
        ratio = max(self.w / room.w, self.h / room.h)
        return Rect(0, 0, self.w / ratio, self.h / ratio).move_to(center=room.center)

    # Changes in place

    def update(self, *rect: Any) -> None:
        self.x, self.y, self.w, self.h = _sides(rect)

    def move_ip(self, *by: Any) -> None:
        self.update(self.move(*by))

    def inflate_ip(self, *by: Any) -> None:
        self.update(self.inflate(*by))

    def scale_by_ip(self, *by: Any, **named: Any) -> None:
        self.update(self.scale_by(*by, **named))

    def clamp_ip(self, *other: Any) -> None:
        self.update(self.clamp(*other))

    def union_ip(self, *other: Any) -> None:
        self.update(self.union(*other))

    def unionall_ip(self, others: Iterable[Any]) -> None:
        self.update(self.unionall(others))

    def normalize(self) -> None:
        """Make a negative width or height positive, covering the same ground."""
        self.update(min(self.x, self.right), min(self.y, self.bottom), abs(self.w), abs(self.h))

    # Collisions. The right and bottom edges are outside it.

    def contains(self, *other: Any) -> bool:
        x, y, width, height = _sides(other)
        starts_inside = self.collidepoint(x, y)
        return starts_inside and x + width <= self.right and y + height <= self.bottom

    def collidepoint(self, *point: Any) -> bool:
        x, y = _pair(point)
        return self.x <= x < self.x + self.w and self.y <= y < self.y + self.h

    def colliderect(self, *other: Any) -> bool:
        mine, theirs = self.copy(), Rect(*other)
        mine.normalize()
        theirs.normalize()
        return bool(mine.clip(theirs))

    def collidelist(self, others: Sequence[Any]) -> int:
        """The index of the first that it overlaps, or -1."""
        return next(iter(self.collidelistall(others)), -1)

    def collidelistall(self, others: Sequence[Any]) -> list[int]:
        return [index for index, other in enumerate(others) if self.colliderect(other)]

    def collideobjects(
        self, objects: Iterable[T], key: Callable[[T], Any] | None = None
    ) -> T | None:
        return next(iter(self.collideobjectsall(objects, key)), None)

    def collideobjectsall(
        self, objects: Iterable[T], key: Callable[[T], Any] | None = None
    ) -> list[T]:
        return [each for each in objects if self.colliderect(key(each) if key else each)]

    def collidedict(self, rect_dict: Mapping[K, T], values: bool = False) -> tuple[K, T] | None:
        return next(iter(self.collidedictall(rect_dict, values)), None)

    def collidedictall(self, rect_dict: Mapping[K, T], values: bool = False) -> list[tuple[K, T]]:
        """The items whose keys, or else whose values, it overlaps."""
        return self.collideobjectsall(rect_dict.items(), itemgetter(1 if values else 0))

    def clipline(self, *line: Any) -> tuple[Point, Point] | tuple[()]:
        """The ends of the part of a line that is inside it. As in pygame, its last column and
        row are one unit short of `right` and `bottom`."""
        x1, y1, x2, y2 = _sides(line)
        box = self.copy()
        box.normalize()
        enters, leaves = 0.0, 1.0
        axes = (x1, x2 - x1, box.x, box.right - 1), (y1, y2 - y1, box.y, box.bottom - 1)
        for start, travel, low, high in axes:
            if low > high or (not travel and not low <= start <= high):
                return ()
            if travel:
                near, far = sorted([(low - start) / travel, (high - start) / travel])
                enters, leaves = max(enters, near), min(leaves, far)
        if enters > leaves:
            return ()
        first, last = Vector(x1, y1).lerp((x2, y2), enters), Vector(x1, y1).lerp((x2, y2), leaves)
        return first, last


def _pair(arguments: tuple[Any, ...]) -> Point:
    first, second = arguments[0] if len(arguments) == 1 else arguments
    return first, second


def _sides(arguments: Sequence[Any]) -> tuple[float, float, float, float]:
    """The x, y, width and height, from any of the ways to give a rectangle."""
    match arguments:
        case [Rect() as rect]:
            return rect.x, rect.y, rect.w, rect.h
        case [x, y, width, height]:
            return x, y, width, height
        case [corner, size] if len(corner) == len(size) == 2:
            return corner[0], corner[1], size[0], size[1]
        case []:
            return 0, 0, 0, 0
        case [owner] if hasattr(owner, "rect"):
            return _sides([owner.rect() if callable(owner.rect) else owner.rect])
        case [whole] if not isinstance(whole, str) and len(whole):
            return _sides(tuple(whole))
    raise TypeError(f"not a rectangle: {arguments!r}")


def _within(start: float, length: float, room_start: float, room: float) -> float:
    if length >= room:
        return room_start + room / 2 - length / 2
    return min(max(start, room_start), room_start + room - length)
