"""Playing Mana Fields at a browser."""

CROWDED = (
    "set clear; set row 1 rgbypr gbrprg rrbryp ypgbbg gyprgy bgyprb prbgyp; set mana bottom 12 20 10 11 8; "
    "set keep bottom 64; set keep top 41; set race bottom red; set race top green; set round 9; "
    "set tower bottom ab2 20 1; set ranger bottom de5 16 1; set shield bottom 4 12 6; "
    "set bombarder top bc11 9 2; set tower top de12; set wire 3 3 2 0 1 1; set wire 5 green 4; "
    "set wire 6 4 3 0 6 0; set wire 8 torn; set wire 12 purple 8; set frost top 14; set turn bottom"
)
"""A sandbox's lines for a board with one of everything. `swap c2 c3` makes a red four."""


def gem(visitor, name):
    return visitor.page.locator(f'[data-cell="{name}"]')


def point(visitor, update, start, *, dragging=False):
    """Makes, with the mouse, the first choice whose line has this start."""
    choice = next(each for each in update["choices"] if each["line"].startswith(start))
    if not choice["source"]:
        visitor.press(choice["label"])
        return
    source, *targets = (
        gem(visitor, spot.removeprefix("cell:")) if start == "swap" else visitor.spot(spot)
        for spot in filter(None, (choice["source"], choice["target"]))
    )
    if dragging:
        source.hover()
        visitor.page.mouse.down()
        visitor.page.mouse.move(0, 0)  # targets appear once it is lifted
        box, mouse = targets[0].bounding_box(), visitor.page.mouse
        mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        mouse.up()
    else:
        for end in source, *targets:
            end.click()
