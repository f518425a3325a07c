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
FOCUS = "#3d9bff"
TEAMS = ("#7cc4ff", "#ff9f6e")
TEAM_INKS = ("#1f66ad", "#b8480f")

WALL = ("#4d2e1e", "#26140c")
LATTICE = "#6b45283d"
RIM = ("#b0713c", "#7a4723")
FELT = ("#2b8a6d", "#14503f")
FELT_LINE = "#d9c47a55"
WATERMARK = "#06281f"

PLATE = "#1a120ee0"
PROMPT = "#0a2c23e0"
SHADE = "#625c58"
SHADOW = "#00000050"
TRACK = "#5b4a3c"
PAPER = "#fbf3e0"
PAPER_DARK = "#eee1c3"
PAPER_LINE = "#c9b68e"
WHITE = "#ffffff"
CLEAR = "#00000000"

JADE = ("#2c8a70", "#1b6552")
JADE_LIGHT = "#8fd3b8"
BUTTON_GOLD = (GOLD_LIGHT, "#eeab30")
BUTTON_PAPER = ("#fffdf6", "#f0e3c4")
BUTTON_OFF = "#00000030"
TEXT_OFF = "#a9bdb2"
SUIT_OFF = "#5f9a86"
INK_OFF = "#85775f"
HOVER = "#ffffff30"

CARD = "#fffcf3"
CARD_EDGE = "#8f8672"
CARD_DIM = "#cdd1cb"
STAR = "#d99a14"
COURT = "#fbe9bd"
BLACK = "#20242c"
SUIT_INKS = {"S": BLACK, "H": RED, "C": BLACK, "D": RED}
ROBES = {"S": "#27457e", "H": "#c8403a", "C": "#2c7355", "D": "#d4772a"}
PORTRAITS = {"pig": "#fff1cf", "rabbit": "#c9d6ff", "ox": "#ffe6b3", "tiger": "#cdeedb"}
