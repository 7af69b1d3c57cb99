from django.apps import AppConfig
from django.db.models.signals import post_delete, pre_save


class FormsBackendConfig(AppConfig):
    name = "forms_backend"
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        from forms_backend.disk import require_room_for_response
        from forms_backend.services.forms.images import delete_stored_files
        from forms_backend.services.responding.secure_delete import empty_log_afterwards
        from forms_backend.services.responding.uploads import delete_stored_file

        post_delete.connect(delete_stored_file, sender="forms_backend.Upload")
        post_delete.connect(delete_stored_files, sender="forms_backend.Image")
        for model in ("Response", "HeldResponse", "Unfinished", "Form"):
            post_delete.connect(empty_log_afterwards, sender=f"forms_backend.{model}")
        for model in ("Response", "HeldResponse"):
            pre_save.connect(require_room_for_response, sender=f"forms_backend.{model}")
