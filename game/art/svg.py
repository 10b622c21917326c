"""The card's size, its inks, and just enough to write SVG."""

WIDTH, HEIGHT = 100, 140

# The red is light enough to tell from the black in greyscale, and dark enough to read.
INKS = {"red": "#d3272e", "black": "#181b22"}
PAPER = "#fffdf7"
GOLD = "#e6b548"

UPSIDE_DOWN = f"rotate(180 {WIDTH // 2} {HEIGHT // 2})"


def element(name: str, *children: str, **attributes: str | float) -> str:
    """One element. `class_` is written `class`, and `stroke_width` is written `stroke-width`."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{value}"' for key, value in attributes.items()
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def group(*children: str, **attributes: str | float) -> str:
    return element("g", *children, **attributes)


def path(outline: str, **attributes: str | float) -> str:
    return element("path", d=outline, **attributes)


def paper(outline: str, **attributes: str | float) -> str:
    return path(outline, class_="card-paper", fill=PAPER, **attributes)


def gold(outline: str, **attributes: str | float) -> str:
    return path(outline, fill=GOLD, **attributes)


def line(outline: str, **attributes: str | float) -> str:
    return path(outline, fill="none", **attributes)


def dots(radius: float, *centres: tuple[float, float]) -> str:
    """The outline of some small circles."""
    half = f"a{radius:g} {radius:g} 0 0 0 "
    return "".join(
        f"M{x - radius:g} {y:g}{half}{2 * radius:g} 0{half}{-2 * radius:g} 0" for x, y in centres
    )


def at(x: float, y: float, scale: float = 1) -> str:
    """The transform that puts a shape's origin at a point."""
    return f"translate({x:g} {y:g})" + (f" scale({scale:g})" if scale != 1 else "")


def part(name: str, *children: str, **attributes: str | float) -> str:
    """A shape that is drawn once and shown wherever `use` names it."""
    return group(*children, id=f"art-{name}", **attributes)


def use(name: str, **attributes: str | float) -> str:
    return element("use", href=f"#art-{name}", **attributes)
