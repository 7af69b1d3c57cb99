from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image


def saved(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def picture(name="logo.png", size=(300, 100), colour="teal"):
    return SimpleUploadedFile(name, saved(Image.new("RGB", size, colour)))
