"""How a script plays any of the games in a page, knowing no rules."""

AT_REST = "main[aria-busy=false]"
ASKED = f"{AT_REST}:has(.prompt-line.yours)"
# The player taps something that the first of these finds.
TAPS = (
    ".film-sheet .go",
    f"{AT_REST} .cover button",
    f"{AT_REST} .w-ready",
    f"{ASKED} .w-fighters button:enabled",
    f"{ASKED} .w-keep[aria-disabled=false]",
    f"{ASKED} :is(.w-die, .w-field, .choice):enabled",
    f"{ASKED} .move.primary:enabled",
    f"{ASKED} :is(.card.playable, .square.walk, .move:enabled)",
)
