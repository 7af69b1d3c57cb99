from django.apps import AppConfig


class FormsBackendConfig(AppConfig):
    name = "forms_backend"
    default_auto_field = "django.db.models.BigAutoField"
