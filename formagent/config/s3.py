"""Uploads in S3-compatible storage. Only imported when FORMAGENT_S3_URL is set."""

from boto3.exceptions import Boto3Error
from botocore.exceptions import BotoCoreError, ClientError
from django.core.files import File
from storages.backends.s3 import S3Storage


class Bucket(S3Storage):
    def save(self, name: str, content: File, max_length: int | None = None) -> str:
        """Fails as a disk does, so that the respondent gets the same honest page, with their answers on it."""
        try:
            return super().save(name, content, max_length)
        except (Boto3Error, BotoCoreError, ClientError) as error:
            raise OSError(f"The storage that FORMAGENT_S3_URL names did not take a file: {error}") from error
