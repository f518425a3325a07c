"""Every colour in the game, as #rrggbb or #rrggbbaa."""

Colour = str

TEXT = "#fff8ea"
MUTED = "#dccdb0"
INK = "#2b2118"
SOFT_INK = "#6b5a47"
GOLD = "#f2c14e"
GOLD_LIGHT = "#ffe195"
GOLD_DARK = "#a8761c"
RED = "#c62f35"
ALARM = "#8f1f24f0"
MARK = "#ff5a36"
SELECTION = "#bcdcff"
FOCUS = "#3d9bff"
TEAMS = ("#7cc4ff", "#ff9f6e")
TEAM_INKS = ("#1f66ad", "#b8480f")
NO_TEAM = "#e9dfc8"

WOOD = ("#8a5429", "#40220f")
WOOD_EDGE = ("#d9a05c", "#9a6030")
LACQUER = ("#c23a32", "#8c1d1f")
SLATE = ("#566c8c", "#2f3f5a")
WATERMARK = "#000000"

PLATE = "#1f140eeb"
PLATE_EDGE = "#e6c36a70"
PROMPT = "#0b1418c8"
SHADE = "#625c58"
SHADOW = "#00000050"
TRACK = "#5b4a3c"
PAPER = "#fbf3e0"
SHEET = ("#fffaec", "#f6e9cb")
PAPER_DARK = "#eee1c3"
PAPER_LINE = "#c9b68e"
WHITE = "#ffffff"
CLEAR = "#00000000"

JADE = ("#2c8a70", "#1b6552")
JADE_LIGHT = "#8fd3b8"
BUTTON_GOLD = (GOLD_LIGHT, "#eeab30")
BUTTON_PAPER = ("#fffdf6", "#f0e3c4")
BUTTON_OFF = "#00000030"
TEXT_OFF = "#b4bfbd"
SUIT_OFF = "#9fb3b0"
INK_OFF = "#85775f"
HOVER = "#ffffff30"

CARD = "#fffcf3"
CARD_FACE = ("#ffffff", "#fbf3df")
CARD_SHADOW = "#00000026"
CARD_EDGE = "#8f8672"
CARD_DIM = "#aab3af"
STAR = "#d99a14"
BLACK = "#20242c"
SUIT_INKS = {"S": BLACK, "H": RED, "C": BLACK, "D": RED}
FOUR_SUIT_INKS = {"S": BLACK, "H": RED, "C": "#17773a", "D": "#1b5fc9"}
DARK_TEXT, LIGHT_TEXT = (INK, SOFT_INK), (TEXT, MUTED, GOLD_LIGHT)
LIGHTENED = {RED: "#ff7a72", FOUR_SUIT_INKS["D"]: "#8fbcff"}
# A court figure's robe, by the colour of its suit.
ROBES = {BLACK: "#2f4577", RED: "#cf4038"}
PORTRAITS = {
    "rat": "#ffe3c4",
    "ox": "#ffe6b3",
    "tiger": "#cdeedb",
    "rabbit": "#c9d6ff",
    "dragon": "#fff1c2",
    "snake": "#f3dcf5",
    "horse": "#d3ecf7",
    "goat": "#cfe8d2",
    "monkey": "#d6f0ee",
    "rooster": "#cfe3ff",
    "dog": "#e6f3c8",
    "pig": "#fff1cf",
}

# Banner lettering: top, bottom and outline.
Lettering = tuple[Colour, Colour, Colour]
GILT: Lettering = ("#fff9d6", "#f5b82e", "#6e1a12")
FIRE: Lettering = ("#fff0b8", "#ff6a2a", "#4d0d08")
ICE: Lettering = ("#ffffff", "#8fd0ff", "#14305e")
CONFETTI = ("#ffd25c", "#ff6f6f", "#7fe0c0", "#8fc4ff", "#ffffff")
NO_TRUMP_INK = "#5c3a94"
TILES = {
    "red": ("#f5804a", "#bd2a2a"),
    "orange": ("#ffc95c", "#e0791c"),
    "teal": ("#5fd0d6", "#1a7f94"),
    "jade": ("#4fc09a", "#1b6b57"),
    "plum": ("#b48ad8", "#5c3a94"),
    "blue": ("#62aee8", "#28529e"),
}
