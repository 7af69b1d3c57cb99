"""Revisions that exist stay whole."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("forms_backend", "0019_plain_braces")]

    operations = [
        migrations.RenameField("revision", "definition", "whole"),
        migrations.AlterField("revision", "whole", models.JSONField(blank=True, null=True)),
        migrations.AddField("revision", "delta", models.JSONField(blank=True, null=True)),
    ]
