from django.apps import AppConfig
from django.db.models.signals import post_delete


class FormsBackendConfig(AppConfig):
    name = "forms_backend"
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        from forms_backend.services.forms.images import delete_stored_files
        from forms_backend.services.responding.uploads import delete_stored_file

        post_delete.connect(delete_stored_file, sender="forms_backend.Upload")
        post_delete.connect(delete_stored_files, sender="forms_backend.Image")
