"""Each challenge's deal becomes its one round, and each entry's result its attempt at that."""

from django.db import migrations

ROUNDS = """
    INSERT INTO challenges_round (challenge_id, number, slug, deal)
    SELECT id, 1, slug, deal FROM challenges_challenge ORDER BY id
"""
MOVED = """
    game_id, had_played, final_state, "position", seconds, moves, undos, was_helped, was_restarted
"""
ATTEMPTS = f"""
    INSERT INTO challenges_attempt (entry_id, round_id, {MOVED})
    SELECT e.id, r.id, {MOVED}
    FROM challenges_entry e JOIN challenges_round r USING (challenge_id) ORDER BY e.id
"""


class Migration(migrations.Migration):
    dependencies = [("challenges", "0007_rounds")]

    operations = [migrations.RunSQL([ROUNDS, ATTEMPTS])]
