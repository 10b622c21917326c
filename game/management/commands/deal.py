from typing import Any

from django.core.management.base import CommandError, CommandParser

from game.management.base import PlainCommand
from game.rules import NotationError, numbered_cards, parse_deal_number, spell


class Command(PlainCommand):
    help = (
        "Print the 52 cards of a numbered deal in dealing order: "
        "28 for the columns, row by row, and then the stock."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("number", metavar="NUMBER", help="a deal number, such as 617")

    def handle(self, *args: Any, **options: Any) -> str:
        try:
            return spell(numbered_cards(parse_deal_number(options["number"])))
        except NotationError as error:
            raise CommandError(error) from None
