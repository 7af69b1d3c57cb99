import os

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # before the export loads ONNX Runtime
