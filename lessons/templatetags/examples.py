"""Playable examples, for a page that has the table's head and shared parts."""

from typing import Any

from django import template

from lessons.examples import state

register = template.Library()


@register.inclusion_tag("lessons/examples/example.html", takes_context=True)
def example(context: template.Context, name: str) -> dict[str, Any]:
    """The named example: fresh, unless it is the one `in_play` in the context."""
    in_play = context.get("in_play") or {}
    if in_play.get("example") == name:
        shown = state.context(name, in_play["table"], in_play["held"])
    else:
        shown = state.context(name, state.fresh(name))
    return shown | {"board_template": state.BOARD_TEMPLATE}
