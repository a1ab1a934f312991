"""What a screen reader is given, in Chromium's accessibility tree."""

from playwright.sync_api import expect

from tests.browser.table import card, slot

INSTRUCTIONS = "Arrow keys move between piles."


class Tree:
    def __init__(self, session):
        nodes = session.send("Accessibility.getFullAXTree")["nodes"]
        self.nodes = {node["nodeId"]: node for node in nodes}
        *_, self.focused = (node for node in nodes if self.state(node, "focused"))

    def state(self, node, name):
        return any(
            p["name"] == name and p["value"].get("value") for p in node.get("properties", ())
        )

    def around_focus(self, role):
        node = self.focused
        while node and said(node, "role") != role:
            node = self.nodes.get(node.get("parentId"))
        return node

    def shown(self, role):
        return [
            n["nodeId"] for n in self.nodes.values() if said(n, "role") == role and not n["ignored"]
        ]


def said(node, what):
    return node.get(what, {}).get("value", "")


def test_tabbing_in_from_either_side_finds_a_toolbar_and_says_the_instructions(table):
    session = table.open().press("ArrowRight", "s").settled().devtools()
    for start, key in [("[popovertarget=site-menu]", "Tab"), ("#deal-again", "Shift+Tab")]:
        table.page.focus(start)
        table.press(key)
        tree = Tree(session)
        assert said(tree.around_focus("toolbar"), "name") == "Card table"
        assert said(tree.focused, "description").startswith(INSTRUCTIONS)
        table.press("ArrowRight", "ArrowLeft")
        assert said(Tree(session).focused, "description") == ""


def test_a_dialog_takes_focus_and_leaves_the_table_and_the_live_region_in_the_tree(table):
    session = table.open().press("ArrowRight", "r").devtools()
    before = Tree(session)
    for key, name, control in [
        ("?", "Keyboard and screen reader", "Close"),
        ("p", "Paused", "Resume"),
        ("f", "Find a card", "Find a card"),
    ]:
        table.press(key)
        tree = Tree(session)
        dialog = tree.around_focus("dialog")
        assert (said(dialog, "name"), said(tree.focused, "name")) == (name, control)
        assert tree.state(dialog, "modal")
        assert [tree.shown(r) for r in ("log", "toolbar")] == [
            before.shown(r) for r in ("log", "toolbar")
        ]
        for step in ["Tab"] * 5 + ["Shift+Tab"] * 5:
            assert table.press(step).page.locator("dialog :focus").count() == 1
        expect(table.press("Escape").page.locator(slot("t1"))).to_be_focused()


def test_listing_the_moves_from_the_menu_ends_at_the_table(table):
    table.open().control("Menu").click()
    table.control("Keyboard and screen reader").click()
    table.control("List the legal moves").click()
    expect(table.page.locator(slot("t1"))).to_be_focused()
    assert table.press("s").steps == ["t1-f"]


def test_a_selection_is_said_once_and_escape_puts_it_back(table):
    pile, label = table.page.locator(slot("t1")), "Column 1, Ace of diamonds on top, 4 cards"
    table.open().press("ArrowRight", "Enter").settled()
    expect(table.announcer).to_have_text("Ace of diamonds selected.")
    expect(pile).to_have_accessible_name(label)
    table.press("ArrowRight", "ArrowLeft")
    expect(pile).to_have_accessible_name(f"{label}, selected")
    expect(table.press("Escape").announcer).to_contain_text("Ace of diamonds put back.")
    expect(pile).to_have_accessible_name(label)


def test_find_leaves_the_card_that_takes_focus_to_the_screen_reader(table):
    table.open().press("ArrowRight", "f", *"ad", "Enter")
    expect(table.page.locator(card("AD"))).to_be_focused()
    expect(table.notice).to_contain_text("Ace of diamonds")
    expect(table.announcer).to_be_empty()
    table.press("f", "a", "Enter")
    focused = table.page.get_attribute(":focus", "aria-label")
    assert [part.inner_text().count("Ace of") for part in (table.notice, table.announcer)] == [4, 3]
    expect(table.announcer).not_to_contain_text(focused)
