from playwright.sync_api import expect

from tests.browser.axe import assert_accessible

TRY = """INSERT INTO puzzles_attempt (player_id, key, slug, deal, is_mistake, move, shows_answer,
  is_solved, was_solved, rating_change, rating_after, tried_at, themes,
  revision, last_batch, played_at)
  SELECT player_id, ?, 'golf', 1, 0, '', 0, 0, ?, 0, ?, played_at, ?, 0, '', played_at
  FROM games_game WHERE id = ?"""


def test_progress_reads_on_a_dark_phone_in_german_and_leads_to_training(new_table, server):
    phone = new_table((390, 664), locale="de", color_scheme="dark", has_touch=True, is_mobile=True)
    page = phone.page
    game = phone.open("golf").send("click s").game_id.replace("-", "")
    for n in range(30):
        server.query(TRY, n, n % 2, 1100 + 7 * n, "space" if n % 2 else "order", game)
    page.goto("/")
    expect(page.locator("#todays-goal")).to_contain_text("Ziel:")
    page.get_by_role("link", name="Dein Fortschritt").tap()
    expect(page.get_by_role("img", name="Sie steht bei 1303")).to_be_visible()
    page.get_by_text("Als Tabelle").tap()
    expect(page.locator("#rating tbody tr")).to_have_count(30)
    assert_accessible(phone)
    page.locator("#training a").tap()
    expect(phone.board).to_be_visible()
    assert page.url.endswith("?theme=order")
