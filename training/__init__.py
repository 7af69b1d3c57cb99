import os

import django
from django.apps import apps

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # before the export loads ONNX Runtime
if not apps.ready:
    django.setup()  # The planner's package imports models.
