from typing import Any

from django.db import migrations, models


def copy_addresses(apps: Any, schema_editor: Any) -> None:
    apps.get_model("accounts", "User").objects.update(recovery_email=models.F("email"))


class Migration(migrations.Migration):
    dependencies = [("accounts", "0004_invitations_and_recovery")]

    operations = [migrations.RunPython(copy_addresses, migrations.RunPython.noop)]
