from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("challenges", "0003_results_of_finished_entries")]

    operations = [migrations.RenameField("challenge", "variant", "slug")]
