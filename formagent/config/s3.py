"""Uploads in S3-compatible storage. Only imported when FORMAGENT_S3_URL is set."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from boto3.exceptions import Boto3Error
from boto3.s3.transfer import TransferConfig
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError
from django.core.files import File
from django.utils.translation import gettext as _
from storages.backends.s3 import S3Storage

from forms_backend import slow_work
from forms_backend.errors import Unavailable

logger = logging.getLogger(__name__)

SECONDS_OF_SILENCE = 5
CLIENT = Config(
    connect_timeout=SECONDS_OF_SILENCE,
    read_timeout=SECONDS_OF_SILENCE,
    retries={"mode": "standard", "total_max_attempts": 2},
    # Alibaba OSS and others refuse the checksum that boto3 would send after the body.
    request_checksum_calculation="when_required",
    response_checksum_validation="when_required",
)


class Bucket(S3Storage):
    def __init__(self, **options: Any) -> None:
        super().__init__(transfer_config=TransferConfig(use_threads=False, num_download_attempts=1), **options)
        self.client_config: Config = self.client_config.merge(CLIENT)

    def save(self, name: str, content: File, max_length: int | None = None) -> str:
        with _asking():
            return super().save(name, content, max_length)

    def open(self, name: str, mode: str = "rb") -> File:
        with _asking():
            return super().open(name, mode).open()  # Fetches it now, and not at the first read.

    def delete(self, name: str) -> None:
        with _asking():
            super().delete(name)

    def exists(self, name: str) -> bool:
        with _asking():
            return super().exists(name)


@contextmanager
def _asking() -> Iterator[None]:
    try:
        with slow_work.OBJECT_STORAGE.turn():
            yield
    except (Boto3Error, BotoCoreError, ClientError) as error:
        logger.error("The storage that FORMAGENT_S3_URL names failed: %s", error)
        raise Unavailable(_("The storage for files does not answer."), hint=_("Try again soon.")) from error
