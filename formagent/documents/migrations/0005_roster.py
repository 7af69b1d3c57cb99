from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("documents", "0004_imported")]

    operations = [migrations.AddField("attachment", "roster", models.JSONField(blank=True, null=True))]
