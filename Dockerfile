FROM python:3.11-slim-bookworm

COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt "/source[postgres,redis,s3,spss]" \
    && useradd --create-home formagent \
    && install --directory --owner formagent --mode 700 /data /backups

USER formagent
ENV FORMAGENT_DATA_DIR=/data FORMAGENT_HOST=0.0.0.0
VOLUME /data /backups
# Where `formagent backup` writes. Inside /data, a backup would stand in the way of its own restore.
WORKDIR /backups
EXPOSE 8000
HEALTHCHECK --start-period=60s \
    CMD no_proxy=127.0.0.1 python -c "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"
CMD ["formagent", "serve"]
