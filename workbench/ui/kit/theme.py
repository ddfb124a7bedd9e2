"""The workbench's colours, and its look as Streamlit options. The rest is in theme.css."""

PAPER, CARD, LINE = "#FBF8F2", "#FFFFFF", "#E6DFD1"
INK, MUTED, PRIMARY = "#23283A", "#5F6475", "#0F6E6E"
# Charts set the user's design beside another by lightness, so the two differ without colour vision too.
MINE, OTHER, HIGHLIGHT = PRIMARY, "#B9B2A3", "#C8481B"
SEAT_COLOURS = ("#C8481B", "#1F6FB8", "#00805E", "#A84A8A", "#8A6A00", "#5B4FB0", "#3A7F96", "#555555")

OPTIONS = {
    "theme.base": "light",
    "theme.primaryColor": PRIMARY,
    "theme.linkColor": PRIMARY,
    "theme.backgroundColor": PAPER,
    "theme.secondaryBackgroundColor": CARD,
    "theme.textColor": INK,
    "theme.borderColor": LINE,
    "theme.showWidgetBorder": True,
    "theme.baseRadius": "0.7rem",
    "theme.buttonRadius": "0.6rem",
    "theme.headingFontSizes": ["1.75rem", "1.3rem", "1.1rem", "1rem", "1rem", "1rem"],
    "theme.headingFontWeights": [700, 700, 700, 600, 600, 600],
    "theme.redTextColor": "#9E2A12",
    "theme.yellowTextColor": "#6B4E00",
    "theme.greenTextColor": "#0B5C38",
    "theme.blueTextColor": "#124A80",
}
